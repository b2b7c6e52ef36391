repositories:
  - url: https://github.com/freetype/freetype
    tags: '^VER-(?!2-3-5$)(2)-(\d+)(?:-(\d+))?(?:-(\d+))?(?:-REAL)?$'
products: [freetype:freetype, freetype:freetype2]
aliases: [freetype2]
exclude: ["src/gzip/*", "!src/gzip/ftgzip.c", "src/base/md5.*", src/dlg/, src/tools/, include/dlg/, devel/]
version:
  - { file: include/freetype/freetype.h, macros: [FREETYPE_MAJOR, FREETYPE_MINOR, FREETYPE_PATCH] }
  - { file: include/freetype.h, macros: [FREETYPE_MAJOR, FREETYPE_MINOR, FREETYPE_PATCH] }
