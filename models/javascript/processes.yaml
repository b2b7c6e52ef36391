version: 1
language: javascript
library: child_process, its wrappers, and shell quoting
types:
  child_process: [mz/child_process, child-process-promise, promisify-child-process]
  shelljs: [async-shelljs]
  simple-git.SimpleGit: ["simple-git{,.simpleGit,/promise}()", "simple-git.SimpleGit.{env,cwd}()"]
names:
  child_process: [cp, childProcess, child_process]
  shelljs: [shell]
sinks:
  - symbol:
      - "{child_process.,}{exec,execSync}"
      - "{shelljs.exec,sudo-prompt.exec,@vscode/sudo-prompt.exec,exec-sh,exec-sh.promise,node-cmd.run,node-cmd.runSync}"
      - "execa.{shell,shellSync,command,commandSync,execaCommand,execaCommandSync}"
      - "{ssh2.Client.exec,node-ssh.NodeSSH.execCommand,node-powershell.addCommand}"
      - "*.execSync"
    class: command
  - symbol: &spawn
      - "{child_process.,}{spawn,spawnSync,execFile,execFileSync}"
      - "{cross-spawn,cross-spawn.sync,cross-spawn.spawn,@npmcli/promise-spawn,@expo/spawn-async,nano-spawn}"
      - "{execa,execa.sync,execa.execa,execa.execaSync,node-pty.spawn,@actions/exec.exec,@actions/exec.getExecOutput}"
    class: command
    at: [0, 1]
    when: { 2: &shell '\bshell: (?!false|null|undefined)' }
  - { symbol: *spawn, class: command, when: { 1: *shell } }
  - { symbol: *spawn, class: command, at: [0, 1], argv: true, unless: { 1: '^(\{|function)', 2: *shell } }
  - { symbol: *spawn, class: command, argv: true, when: { 1: '^(\{|function)' }, unless: { 1: *shell } }
  - { symbol: [child_process.fork, execa.execaNode], class: command }
  # An argument that starts with "-" is an option, and some of git's options run programs.
  - symbol: "simple-git.SimpleGit.{raw,clone,mirror,fetch,pull,push,listRemote,diff,show}"
    class: command
    at: arguments
    review: true
    unless: { call: '"--(end-of-options)?"' }
  - symbol: [open, opn, opener]
    class: command
    review: true
    when: { imports: '\b(open|opn|opener)\b' }
    unless: { 0: '^"https?:' }
  - { symbol: "shelljs.{cat,rm,cp,mv,mkdir,ls,ln,touch}", class: path, at: arguments }
  - symbol: "{async-execute,await-exec,sync-exec}"
    class: command
  # What is written to a shell's input is a command too.
  - {
      symbol: "*.write",
      class: command,
      when: { receiver: 'spawn\("(/\w+/)*((ba|z)?sh|cmd|powershell|pwsh)(\.exe)?"[^;]*\.stdin' },
    }
propagators:
  - { symbol: [shell-quote.parse, string-argv, string-argv.parseArgsStringToArgv, shlex.split], from: 0 }
sanitisers:
  - symbol:
      - "{shell-quote,shellQuote,shlex}.quote"
      - "{shell-escape,any-shell-escape,shellwords.escape,shlex.join}"
      - "{shescape,shescape.Shescape}.{quote,quoteAll,escape,escapeAll}"
      - "{execa.$,zx.$,zx.quote,bun.$}"
    classes: [command]
    quotes: true
examples:
  - class: command
    flawed: require("child_process").exec("du " + req.query.name);
    safe: 'require("child_process").execFile("du", ["--", req.query.name], { cwd: req.query.folder });'
  - class: command
    flawed: 'require("cross-spawn")("du", ["--", req.query.name], { shell: true });'
    safe: 'require("cross-spawn")("du", { cwd: req.query.folder });'
  - class: command
    flawed: require("shelljs").exec(`du -- "${req.query.name}"`);
    safe: require("shelljs").exec(`du -- ${require("shell-quote").quote([req.query.name])}`);
  - class: path
    flawed: require("shelljs").rm("-rf", "/srv/" + req.query.name);
    safe: require("shelljs").rm("-rf", "/srv/cache");
  - class: command
    flawed: |
      const shell = require("child_process").spawn("sh");
      app.get("/", (req, res) => shell.stdin.write("ls " + req.query.folder));
    safe: |
      const sort = require("child_process").spawn("sort");
      app.get("/", (req, res) => sort.stdin.write(req.query.lines));
