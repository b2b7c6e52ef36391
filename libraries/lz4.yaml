repositories:
  - url: https://github.com/lz4/lz4
    tags: '^v(\d[\d.]*)$'
products: [lz4_project:lz4, yann_collet:lz4]
exclude: ["/*", "!/lib/", "!/programs/", "xxhash.*"]
version:
  - { file: lib/lz4.h, macros: [LZ4_VERSION_MAJOR, LZ4_VERSION_MINOR, LZ4_VERSION_RELEASE] }
