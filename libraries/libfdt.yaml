repositories:
  - url: https://github.com/dgibson/dtc
    tags: '^v(\d[\d.]*)$'
aliases: [device-tree-compiler]
exclude: ["/*", "!/libfdt/"]
