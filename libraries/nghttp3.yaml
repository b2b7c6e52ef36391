repositories:
  - url: https://github.com/ngtcp2/nghttp3
    tags: '^v(\d[\d.]*)$'
exclude: ["sfparse*", "*_huffman_data.c"]
version:
  - { file: lib/includes/nghttp3/version.h, macro: NGHTTP3_VERSION }
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?nghttp3\]?,\s*\[?(\d[\w.-]*)' }
