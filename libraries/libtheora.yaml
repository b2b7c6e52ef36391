repositories:
  - url: https://github.com/xiph/theora
    tags: '^v(\d[\d.]*)$'
products: [xiph:theora]
aliases: [theora]
exclude: ["/win32/", "/symbian/", "/tools/"]
version:
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libtheora\]?,\s*\[?(\d[\w.-]*)' }
  - { file: lib/internal.h, pattern: '"Xiph\.Org libtheora (\d[\w.]*) ' }
