repositories:
  - url: https://github.com/zlib-ng/zlib-ng
    tags: '^(\d[\d.]*)$'
products: [zlib-ng:zlib-ng]
forkOf: [zlib]
exclude: [tools/]
version:
  - { file: zlib-ng.h, macro: ZLIBNG_VERSION }
  - { file: zlib.h, macro: ZLIBNG_VERSION }
  - { file: zlib-ng.h.in, macro: ZLIBNG_VERSION }
  - { file: zlib.h.in, macro: ZLIBNG_VERSION }
