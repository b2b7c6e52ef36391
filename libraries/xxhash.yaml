repositories:
  - url: https://github.com/Cyan4973/xxHash
    tags: '^v(\d[\d.]*)$'
exclude: ["/cli/", "bench.*", xxhsum.c]
version:
  - { file: xxhash.h, macros: [XXH_VERSION_MAJOR, XXH_VERSION_MINOR, XXH_VERSION_RELEASE] }
