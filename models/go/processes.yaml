version: 1
language: go
library: os/exec, and other ways to run a program
types:
  os/exec.Cmd: ["{os/exec,golang.org/x/sys/execabs}.Command{,Context}()"]
  golang.org/x/crypto/ssh.Session: [golang.org/x/crypto/ssh.Client.NewSession()]
  golang.org/x/crypto/ssh.Client: ["golang.org/x/crypto/ssh.{Dial,NewClient}()"]
names:
  os/exec: [exec]
sinks:
  - { symbol: "{os/exec,golang.org/x/sys/execabs}.Command", class: command, at: [0, rest], argv: true }
  - { symbol: "{os/exec,golang.org/x/sys/execabs}.CommandContext", class: command, at: rest, argv: true }
  - { symbol: os/exec.Cmd.Path, class: command, at: value }
  - { symbol: os/exec.Cmd.Args, class: command, at: value, argv: true, review: true }
  # Whoever names a variable, such as LD_PRELOAD, chooses what runs.
  - { symbol: os/exec.Cmd.Env, class: command, name: this environment, at: value, argv: true, review: true }
  - {
      symbol: [os.StartProcess, "{syscall,golang.org/x/sys/unix}.{Exec,ForkExec,StartProcess}"],
      class: command,
      at: [0, 1],
      argv: true,
    }
  - { symbol: "golang.org/x/crypto/ssh.Session.{Run,Start,Output,CombinedOutput}", class: command }
  - {
      symbol: "github.com/{codeskyblue/go-sh.Command,go-cmd/cmd.NewCmd,magefile/mage/sh.{Run,RunV,Output}}",
      class: command,
      at: [0, rest],
      argv: true,
    }
  - { symbol: github.com/bitfield/script.Exec, class: command }
  - { symbol: "*.Command", when: { imports: exec }, class: command, at: [0, rest], argv: true, review: true }
  - symbol: "github.com/gogs/git-module.{NewCommand,{Command,NewCommand()}.AddArgs}"
    class: command
    at: rest
    argv: true
    review: true
propagators:
  - { symbol: [os/exec.LookPath, github.com/cli/safeexec.LookPath], from: 0 }
  - { symbol: "github.com/{google/shlex.Split,kballard/go-shellquote.Split,mattn/go-shellwords.Parse}", from: 0 }
sanitisers:
  - symbol:
      - "{github.com/alessio/shellescape,al.essio.dev/pkg/shellescape}.Quote{,Command}"
      - github.com/kballard/go-shellquote.Join
      - mvdan.cc/sh/syntax.Quote
    classes: command
    quotes: true
  - { symbol: "os/exec.Cmd.{Run,Start,Wait,Output,CombinedOutput,StdoutPipe,StderrPipe}", classes: all }
examples:
  - class: command
    flawed: |
      exec.Command("sh", "-c", "ping "+r.FormValue("host")).Run()
    safe: |
      exec.Command("ping", "--", r.FormValue("host")).Run()
  - class: command
    review: true
    flawed: |
      args := []string{"log"}
      args = append(args, r.FormValue("revision"))
      exec.CommandContext(ctx, "git", args...).Run()
    safe: |
      args := []string{"log", "--"}
      args = append(args, r.FormValue("file"))
      exec.CommandContext(ctx, "git", args...).Run()
