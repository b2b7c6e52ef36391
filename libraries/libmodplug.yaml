repositories:
  - url: https://github.com/Konstanty/libmodplug
products: [konstanty_bialkowski:libmodplug]
version:
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libmodplug\]?,\s*\[?(\d[\w.-]*)' }
  - { file: configure.in, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libmodplug\]?,\s*\[?(\d[\w.-]*)' }
