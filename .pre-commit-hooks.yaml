- id: kenscan
  name: kenscan
  description: Report the security flaws that a commit or a push adds
  entry: scripts/pre-commit.js scan --pre-commit
  language: script
  stages: [pre-commit, pre-push, manual]
  require_serial: true
  # A commit that only deletes files can open a flaw too.
  always_run: true
  minimum_pre_commit_version: "3.2.0"
