repositories:
  - url: https://github.com/dgibson/dtc
    tags: '^v(\d[\d.]*)$'
products: [dtc_project:dtc]
aliases: [dtc]
exclude: ["/*", "!/libfdt/"]
