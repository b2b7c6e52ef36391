version: 1
language: python
library: GitPython
types:
  git.Git: [git.cmd.Git, git.Repo.git]
  git.Repo: ["git.Repo.{init,clone_from}()", git.repo.Repo]
sinks:
  - { symbol: git.Git.execute, class: command, argv: true, unless: { shell: "true" } }
  - { symbol: git.Git.execute, class: command, when: { shell: "true" } }
  # An argument that starts with "-" is an option, and some of git's options run programs.
  - symbol: "git.Git.{clone,fetch,pull,push,ls_remote,archive,diff,log,show,grep,checkout}"
    class: command
    at: arguments
    review: true
    unless: { call: '"--(end-of-options)?"' }
  - { symbol: git.Repo.clone_from, class: command, at: multi_options }
  - { symbol: git.Repo.clone_from, class: command, at: [0, url], when: { allow_unsafe_protocols: "true" } }
  - { symbol: git.Repo.clone_from, class: path, at: [1, to_path] }
examples:
  - class: command
    review: true
    flawed: git.Repo(".").git.ls_remote(request.args["url"])
    safe: git.Repo(".").git.ls_remote("--", request.args["url"])
  - class: path
    flawed: git.Repo.clone_from("https://example.com/a", "/srv/" + request.args["name"])
    safe: git.Repo.clone_from("https://example.com/a", "/srv/a", branch=request.args["name"])
