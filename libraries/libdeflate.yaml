repositories:
  - url: https://github.com/ebiggers/libdeflate
    tags: '^v(\d[\d.]*)$'
exclude: ["/*", "!/lib/", "!/common/", "!/*.h", "!/src/", "!/include/"]
version:
  - { file: libdeflate.h, macro: LIBDEFLATE_VERSION_STRING }
