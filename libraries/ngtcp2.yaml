repositories:
  - url: https://github.com/ngtcp2/ngtcp2
    tags: '^v(\d[\d.]*)$'
products: [nghttp2:ngtcp2]
version:
  - { file: lib/includes/ngtcp2/version.h, macro: NGTCP2_VERSION }
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?ngtcp2\]?,\s*\[?(\d[\w.-]*)' }
