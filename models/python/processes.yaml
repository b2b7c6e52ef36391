version: 1
language: python
library: os, subprocess, asyncio and its kin, shlex, and remote shells
types:
  paramiko.SSHClient: [paramiko.client.SSHClient]
  paramiko.SFTPClient: [paramiko.SSHClient.open_sftp(), paramiko.SFTPClient.from_transport()]
sources:
  - { symbol: "paramiko.SFTPClient.{listdir,listdir_attr}", trust: stored }
  - { symbol: ansible.module_utils.basic.AnsibleModule.params, trust: stored }
sinks:
  - symbol:
      - "os.{system,popen,popen2,popen3,popen4}"
      - "{subprocess,commands}.{getoutput,getstatusoutput}"
      - "asyncio.{,subprocess.}create_subprocess_shell"
      - "*.exec_command"
      - "{invoke,invoke.Context,fabric.Connection,fabric.api}.{run,sudo,local}"
      - "{asyncssh.connect().run,paramiko.ProxyCommand,delegator.run}"
    class: command
    at: [0, cmd, command]
  - { symbol: "*.subprocess_shell", class: command, at: 1 }
  - symbol: &spawn
      - "{subprocess,gevent.subprocess,eventlet.green.subprocess}.{run,call,check_call,check_output,Popen}"
      - "{psutil.Popen,trio.run_process,trio.lowlevel.open_process}"
      - "{Popen,check_output,check_call}"
    class: command
    at: [0, args]
    # A wrapper's own `shell` parameter is left to the next row, where a whole command line is a finding too.
    when: { shell: &on "^(?!(false|null|0|[?])?$)" }
  - { symbol: *spawn, class: command, at: [0, args], argv: true, unless: { shell: *on } }
  - { symbol: *spawn, class: command, at: executable }
  # anyio gives a string to the shell, and a list to the program.
  - { symbol: "anyio.{run_process,open_process}", class: command, at: [0, command], when: { 0: '^"' } }
  - { symbol: "anyio.{run_process,open_process}", class: command, at: [0, command], argv: true, unless: { 0: '^"' } }
  - symbol: ["asyncio.{,subprocess.}create_subprocess_exec", pty.spawn, os.startfile, "sh.Command"]
    class: command
    at: arguments
    argv: true
  - { symbol: "os.{execl,execlp}", class: command, at: rest, argv: true }
  - { symbol: "os.{execv,execve,execvp,execvpe,posix_spawn,posix_spawnp}", class: command, at: 1, argv: true }
  - { symbol: "os.{execl,execlp,execle,execv,execve,execvp,execvpe,posix_spawn,posix_spawnp}", class: command }
  - { symbol: "os.{spawnl,spawnlp,spawnv,spawnve,spawnvp}", class: command, at: 1 }
  - { symbol: "pexpect.{spawn,spawnu,run,popen_spawn.PopenSpawn}", class: command, at: [0, command] }
  - { symbol: pexpect.spawn, class: command, at: [0, 1, args], argv: true, when: { 1: . } }
  - { symbol: "paramiko.SFTPClient.{get,put}", class: path, at: [0, 1, localpath, remotepath] }
  # The system opens a file: URL, or a path, with whatever program it is meant for.
  - { symbol: "webbrowser.{open,open_new,open_new_tab}", class: command, review: true, unless: { 0: '^"https?:' } }
  # In a module of Ansible.
  - { symbol: "*.run_command", class: command, when: { use_unsafe_shell: "true" } }
propagators:
  - { symbol: subprocess.list2cmdline, from: 0 }
sanitisers:
  - symbol: ["shlex.{quote,join}", pipes.quote, six.moves.shlex_quote, shellescape.quote]
    classes: [command]
    quotes: true
examples:
  - class: command
    flawed: subprocess.run("du " + request.args["p"], shell=True)
    safe: subprocess.run(["du", "--", request.args["p"]])
  - class: command
    flawed: asyncio.create_subprocess_shell("du -- " + request.args["p"])
    safe: asyncio.create_subprocess_shell("du -- " + shlex.quote(request.args["p"]))
  - class: command
    flawed: asyncio.create_subprocess_exec("sh", "-c", request.args["p"])
    safe: asyncio.create_subprocess_exec("du", "--", request.args["p"], cwd=request.args["d"])
  - class: path
    flawed: paramiko.SSHClient().open_sftp().get("report", "/srv/" + request.args["name"])
    safe: paramiko.SSHClient().open_sftp().get("report", "/srv/report")
  - class: command
    review: true
    flawed: |
      from ansible.module_utils.basic import AnsibleModule
      module = AnsibleModule({})
      module.run_command("ls " + module.params["path"], use_unsafe_shell=True)
    safe: |
      from ansible.module_utils.basic import AnsibleModule
      module = AnsibleModule({})
      module.run_command(["ls", "--", module.params["path"]])
