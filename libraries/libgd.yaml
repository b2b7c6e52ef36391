repositories:
  - url: https://github.com/libgd/libgd
    tags: '^(?:gd-|GD_)(\d[\d._]*)$'
products: [libgd:libgd, libgd:gd_graphics_library, gd_graphics_library:gdlib]
aliases: [gd]
exclude: ["/netware/", "getopt.*", msinttypes/, ftraster/, jisx0208.h, entities.h, "gdfont*.c", snprintf.c]
version:
  - { file: src/gd.h, macros: [GD_MAJOR_VERSION, GD_MINOR_VERSION, GD_RELEASE_VERSION] }
  - {
      file: CMakeLists.txt,
      pattern: 'GD_VERSION_MAJOR\W+(\d+)[^]{0,300}?GD_VERSION_MINOR\W+(\d+)[^]{0,300}?GD_VERSION_PATCH\W+(\d+)',
    }
