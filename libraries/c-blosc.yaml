repositories:
  - url: https://github.com/Blosc/c-blosc
    tags: '^v?(\d[\d.]*)$'
products: [blosc:c-blosc]
aliases: [blosc]
exclude: ["/*", "!/blosc/", "!/src/", win32/, "fastcopy.*"]
version:
  - { file: blosc/blosc.h, macro: BLOSC_VERSION_STRING }
  - { file: src/blosc.h, macro: BLOSC_VERSION_STRING }
