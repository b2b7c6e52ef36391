repositories:
  - url: https://github.com/google/brotli
    tags: '^v(\d[\d.]*)$'
products: [google:brotli]
exclude: ["/*", "!/c/", "!/common/", "!/dec/", "!/enc/", "!/include/", "!/tools/"]
version:
  - { file: c/common/version.h, macros: [BROTLI_VERSION_MAJOR, BROTLI_VERSION_MINOR, BROTLI_VERSION_PATCH] }
  - { file: c/common/version.h, pattern: 'define BROTLI_VERSION 0x(\d)00(\d)00(\d)' }
  - { file: common/version.h, pattern: 'define BROTLI_VERSION 0x(\d)00(\d)00(\d)' }
