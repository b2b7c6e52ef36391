version: 1
language: go
library: Kubernetes' controllers, whose resources any user of a cluster may write
sources:
  - { symbol: "sigs.k8s.io/controller-runtime/pkg/client.{Client,Reader}.Get", trust: stored, at: 2 }
  - { symbol: "sigs.k8s.io/controller-runtime/pkg/client.{Client,Reader}.List", trust: stored, at: 1 }
  - { symbol: "*.{Annotations,GetAnnotations}", when: { imports: ^k8s\.io/|\nk8s\.io/ }, trust: stored }
  - { symbol: "k8s.io/api/admission{,/v1}.AdmissionRequest.Object", trust: remote }
sinks:
  - { symbol: "k8s.io/api/core{,/v1}.{PodExecOptions,ExecAction}.Command", class: command, at: value, argv: true }
examples:
  - class: command
    review: true
    flawed: |
      import "sigs.k8s.io/controller-runtime/pkg/client"
      func reconcile(cluster client.Client) {
        var backup v1.Backup
        cluster.Get(ctx, key, &backup)
        exec.Command("sh", "-c", "restore " + backup.Spec.Name)
      }
    safe: |
      import "sigs.k8s.io/controller-runtime/pkg/client"
      func reconcile(cluster client.Client) {
        var backup v1.Backup
        cluster.Get(ctx, key, &backup)
        exec.Command("restore", "--", backup.Spec.Name)
      }
