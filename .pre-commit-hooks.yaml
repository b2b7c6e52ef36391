- id: kenscan
  name: kenscan
  description: Report the security flaws that a commit adds
  entry: scripts/pre-commit.js scan --staged
  language: script
  pass_filenames: false
  always_run: true
