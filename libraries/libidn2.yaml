repositories:
  - url: https://github.com/libidn/libidn2
    tags: '^(?:libidn2-|v)?(\d[\d.]*)$'
purl: pkg:generic/libidn2
products: [gnu:libidn2]
exclude: [gl/, "/unistring/", "/build-aux/", "/data.c"]
version:
  - { file: lib/idn2.h, macro: IDN2_VERSION }
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?[Ll]ibidn2\]?,\s*\[?(\d[\w.-]*)' }
