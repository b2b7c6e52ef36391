repositories:
  - url: https://github.com/libarchive/libarchive
    tags: '^v(\d[\d.]*)$'
products: [libarchive:libarchive, freebsd:libarchive]
exclude: [contrib/, build/, xxhash.c, "archive_blake2*", "archive_ppmd*", la_getline.c, la_queue.h]
version:
  - { file: libarchive/archive.h, macro: ARCHIVE_VERSION_ONLY_STRING }
  - { file: libarchive/archive.h, macro: ARCHIVE_VERSION_STRING }
