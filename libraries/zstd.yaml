repositories:
  - url: https://github.com/facebook/zstd
    tags: '^(?:v|zstd-)(?!0\.0)(\d[\d.]*)$'
products: [facebook:zstandard]
aliases: [zstandard]
exclude: ["/*", "!/lib/", "!/programs/", "xxhash.*", "divsufsort.*"]
version:
  - { file: lib/zstd.h, macros: [ZSTD_VERSION_MAJOR, ZSTD_VERSION_MINOR, ZSTD_VERSION_RELEASE] }
  - { file: lib/common/zstd.h, macros: [ZSTD_VERSION_MAJOR, ZSTD_VERSION_MINOR, ZSTD_VERSION_RELEASE] }
