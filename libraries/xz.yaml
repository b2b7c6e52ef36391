repositories:
  - url: https://github.com/tukaani-project/xz
    tags: '^v(\d[\d.]*)$'
products: [tukaani:xz]
aliases: [liblzma, xz-utils]
exclude: ["/*", "!/src/"]
version:
  - { file: src/liblzma/api/lzma/version.h, macros: [LZMA_VERSION_MAJOR, LZMA_VERSION_MINOR, LZMA_VERSION_PATCH] }
