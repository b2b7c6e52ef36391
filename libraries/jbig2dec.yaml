repositories:
  - url: https://github.com/ArtifexSoftware/jbig2dec
    tags: '^(\d[\d.]*)$'
products: [artifex:jbig2dec]
exclude: ["getopt*", "sha1.*", "memento.*", memcmp.c, snprintf.c]
version:
  - { file: jbig2.h, macros: [JBIG2_VERSION_MAJOR, JBIG2_VERSION_MINOR] }
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?jbig2dec\]?,\s*\[?(\d[\w.-]*)' }
