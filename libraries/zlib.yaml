repositories:
  - url: https://github.com/madler/zlib
    tags: '^v(?!0\.\d\d)(\d[\d.]*)$'
products: [zlib:zlib, gnu:zlib]
exclude: [contrib/, old/, as400/, os400/, example.c, minigzip.c]
version:
  - { file: zlib.h, macro: ZLIB_VERSION, unless: ZLIBNG_VERSION }
