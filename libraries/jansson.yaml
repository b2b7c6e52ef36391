repositories:
  - url: https://github.com/akheron/jansson
    tags: '^v(\d[\d.]*)$'
products: [jansson_project:jansson]
exclude: ["/*", "!/src/", dtoa.c, lookup3.h]
version:
  - { file: src/jansson.h, macro: JANSSON_VERSION }
  - { file: src/jansson.h.in, macro: JANSSON_VERSION }
  - { file: configure.ac, pattern: '^AC_INIT\(\[?jansson\]?,\s*\[?(\d[\w.-]*)' }
