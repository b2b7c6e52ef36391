repositories:
  - url: https://github.com/nghttp2/nghttp2
    tags: '^v(\d[\d.]*)$'
products: [nghttp2:nghttp2]
exclude: ["/*", "!/lib/", "!/src/", "sfparse.*", http-parser/, "siphash.*", "xsi_strerror.*"]
version:
  - { file: lib/includes/nghttp2/nghttp2ver.h, macro: NGHTTP2_VERSION }
  - { file: configure.ac, pattern: '^AC_INIT\(\[?nghttp2\]?,\s*\[?(\d[\w.-]*)' }
