repositories:
  - url: https://github.com/xiph/ogg
    tags: '^v(\d[\d.]*)$'
aliases: [ogg]
exclude: ["/macos/"]
version:
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libogg\]?,\s*\[?(\d[\w.-]*)' }
  - { file: configure.in, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libogg\]?,\s*\[?(\d[\w.-]*)' }
