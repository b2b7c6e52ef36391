version: 1
language: csharp
library: Process, PowerShell, CliWrap and SSH.NET

types:
  System.Diagnostics.ProcessStartInfo: [System.Diagnostics.Process.StartInfo, "*.StartInfo"]
  System.Management.Automation.PowerShell:
    - "System.Management.Automation.PowerShell.{Create,AddScript,AddCommand,AddParameter,AddArgument,AddStatement}()"
  CliWrap.Command: [CliWrap.Cli.Wrap(), "CliWrap.Command.{WithArguments,WithWorkingDirectory,WithValidation}()"]

sinks:
  - symbol: [System.Diagnostics.Process.Start, System.Diagnostics.ProcessStartInfo]
    class: command
    at: [0, fileName]
  # One string is split into arguments, so data can add its own even without a shell.
  - symbol: [System.Diagnostics.Process.Start, System.Diagnostics.ProcessStartInfo]
    class: command
    at: 1
    unless: { 1: '^\[' }
  - symbol: [System.Diagnostics.Process.Start, System.Diagnostics.ProcessStartInfo]
    class: command
    at: [0, 1]
    argv: true
    when: { 1: '^\[' }
  - { symbol: "System.Diagnostics.ProcessStartInfo.{FileName,Arguments}", class: command, at: value }
  - symbol: System.Diagnostics.ProcessStartInfo.ArgumentList
    class: command
    at: value
    when: { value: '"(-[a-z]*c|/[ck]|-Command)"' }
  - symbol: System.Diagnostics.ProcessStartInfo.ArgumentList.Add
    class: command
    when: { receiver: '"([^"]*[/\\])?((ba|z|pw)?sh|cmd|powershell)(\.exe)?"' }
  - symbol:
      - "System.Management.Automation.PowerShell.{AddScript,AddCommand}"
      - System.Management.Automation.ScriptBlock.Create
      - System.Management.Automation.Runspaces.Runspace.CreatePipeline
      - System.Management.Automation.RunspaceInvoke.Invoke
      - Microsoft.VisualBasic.Interaction.Shell
      - "Renci.SshNet.SshClient.{RunCommand,CreateCommand}"
      - CliWrap.Cli.Wrap
    class: command
  - { symbol: CliWrap.Command.WithArguments, class: command, unless: { 0: '^(\[|function)' } }

propagators:
  - { symbol: "System.Management.Automation.PowerShell.{AddParameter,AddParameters,AddArgument}", from: receiver }

sanitisers:
  - { symbol: System.Management.Automation.Language.CodeGeneration.EscapeSingleQuotedStringContent, classes: [command] }

examples:
  - class: command
    flawed: |
      using System.Diagnostics;
      class A {
        void Run(HttpRequest request) {
          var start = new ProcessStartInfo { FileName = "cmd", Arguments = "/c ping " + request.Query["host"] };
        }
      }
    safe: |
      using System.Diagnostics;
      class A {
        void Run(HttpRequest request) {
          var start = new ProcessStartInfo("ping") { ArgumentList = { "--", request.Query["host"] } };
        }
      }
  - class: command
    flawed: |
      using System.Diagnostics;
      class A {
        void Run(HttpRequest request) {
          Process.Start("git", "log " + request.Query["ref"]);
        }
      }
    safe: |
      using System.Diagnostics;
      class A {
        void Run(HttpRequest request) {
          Process.Start("git", new[] { "log", "--", request.Query["file"].ToString() });
        }
      }
  - class: command
    flawed: |
      using System.Management.Automation;
      class A {
        void Run(HttpRequest request) {
          PowerShell.Create().AddScript("Get-Item " + request.Query["f"]).Invoke();
        }
      }
    safe: |
      using System.Management.Automation;
      class A {
        void Run(HttpRequest request) {
          PowerShell.Create().AddCommand("Get-Item").AddArgument(request.Query["f"]).Invoke();
        }
      }
