repositories:
  - url: https://github.com/nesbox/giflib
    tags: '^(?:giflib-)?(\d[\d._]*)$'
  # Has the releases after 5.2.1, without tags.
  - url: https://github.com/aseprite/giflib
purl: pkg:generic/giflib
products: [giflib_project:giflib, libungif:libungif]
aliases: [libungif]
exclude: [openbsd-reallocarray.c]
version:
  - { file: lib/gif_lib.h, macros: [GIFLIB_MAJOR, GIFLIB_MINOR, GIFLIB_RELEASE] }
  - { file: gif_lib.h, macros: [GIFLIB_MAJOR, GIFLIB_MINOR, GIFLIB_RELEASE] }
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?(?:giflib|libungif)\]?,\s*\[?(\d[\w.-]*)' }
