repositories:
  - url: https://github.com/zlib-ng/minizip-ng
    tags: '^(\d[\d.]*)$'
products: [zlib-ng:minizip-ng]
forkOf: [minizip, zlib]
exclude: ["/lib/", "/aes/", "/bzip2/", "/lzma/", "/liblzma/"]
version:
  - { file: mz.h, macro: MZ_VERSION }
  - { file: src/mz.h, macro: MZ_VERSION }
