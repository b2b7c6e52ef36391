- id: kenscan
  name: kenscan
  description: Report the security flaws that a commit adds
  entry: kenscan scan --staged
  language: node
  pass_filenames: false
  always_run: true
