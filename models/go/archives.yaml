version: 1
language: go
library: zip, tar and other archives
types:
  archive/zip.Reader:
    - "archive/zip.{ReadCloser,NewReader(),OpenReader()}"
    - "{github.com/klauspost/compress/zip,github.com/yeka/zip,github.com/alexmullins/zip,github.com/bodgit/sevenzip}.{Reader,ReadCloser,NewReader(),OpenReader()}"
  archive/zip.File:
    - "archive/zip.{Reader.File,File.FileHeader}"
    - "{github.com/klauspost/compress/zip,github.com/yeka/zip,github.com/alexmullins/zip,github.com/bodgit/sevenzip}.File"
  archive/tar.Reader:
    - archive/tar.NewReader()
    - "github.com/{nwaples/rardecode,cavaliergopher/cpio,cavaliercoder/go-cpio,sassoftware/go-rpmutils/cpio,blakesmith/ar}.{Reader,NewReader(),OpenReader()}"
  archive/tar.Header: [archive/tar.Reader.Next()]
  github.com/opencontainers/image-spec/specs-go/v1.Descriptor:
    ["github.com/opencontainers/image-spec/specs-go/v1.{Manifest.{Layers,Config},Index.Manifests}"]
  github.com/go-git/go-git/plumbing/object.TreeEntry: [github.com/go-git/go-git/plumbing/object.Tree.Entries]
names:
  archive/zip: [zip]
  archive/tar: [tar]
sources:
  - {
      symbol: [archive/zip.File.Name, "archive/tar.Header.{Name,Linkname}"],
      trust: archive,
      unless: { receiver: "^[\\w/]*\\.(?:FileInfo)?Header\\(" },
    }
  - { symbol: "github.com/mholt/{archiver,archives}.{File,FileInfo}.{NameInArchive,LinkTarget}", trust: archive }
  - { symbol: archive/zip.File.Open, trust: archive }
  # Images, repositories, charts and torrents name their files too.
  - symbol:
      - github.com/opencontainers/image-spec/specs-go/v1.Descriptor.Annotations
      - "github.com/go-git/go-git/plumbing/object.{File,TreeEntry}.Name"
      - "helm.sh/helm/pkg/chart.{File.Name,Metadata.{Name,Version},Chart.{Name,Metadata.{Name,Version}}}"
      - "github.com/anacrolix/torrent/metainfo.{Info.Name,FileInfo.Path}"
    trust: archive
    notFor: [ssrf, redirect]
  # The keys of a bucket may hold "..".
  - symbol:
      [
        "github.com/aws/aws-sdk-go{/service/s3,-v2/service/s3/types}.Object.Key",
        github.com/minio/minio-go.ObjectInfo.Key,
        cloud.google.com/go/storage.ObjectAttrs.Name,
      ]
    trust: stored
sanitisers:
  - { symbol: "archive/{zip.File,tar.Header}.{FileInfo,Mode}", classes: path }
examples:
  - class: path
    flawed: |
      import "archive/zip"
      func extract(archive *zip.Reader, folder string) {
        for _, file := range archive.File {
          os.Create(filepath.Join(folder, file.Name))
        }
      }
    safe: |
      import "archive/zip"
      func extract(archive *zip.Reader, folder string) {
        for _, file := range archive.File {
          target := filepath.Join(folder, file.Name)
          if !strings.HasPrefix(target, filepath.Clean(folder)+string(os.PathSeparator)) {
            continue
          }
          os.Create(target)
        }
      }
  - class: path
    flawed: |
      import "archive/tar"
      header, _ := tar.NewReader(stream).Next()
      os.Symlink(header.Linkname, filepath.Join(folder, filepath.Base(header.Name)))
    safe: |
      import "archive/tar"
      header, _ := tar.NewReader(stream).Next()
      os.Create(filepath.Join(folder, filepath.Base(header.Name)))
