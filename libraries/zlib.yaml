repositories:
  - url: https://github.com/madler/zlib
    tags: '^v(\d[\d.]*)$'
products: [zlib:zlib, gnu:zlib]
exclude: [contrib/]
version:
  - { file: zlib.h, macro: ZLIB_VERSION }
