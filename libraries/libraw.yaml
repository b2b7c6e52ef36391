repositories:
  - url: https://github.com/LibRaw/LibRaw
    tags: '^(\d[\d.]*)(?:-Release)?$'
products: [libraw:libraw]
exclude: ["/dcraw/", "/RawSpeed/", "/RawSpeed3/"]
version:
  - { file: libraw/libraw_version.h, macros: [LIBRAW_MAJOR_VERSION, LIBRAW_MINOR_VERSION, LIBRAW_PATCH_VERSION] }
