repositories:
  - url: https://github.com/tass-belgium/picotcp
    tags: '^[Vv](\d[\d.]*)$'
products: [altran:picotcp]
exclude: ["pico_md5.*"]
