repositories:
  - url: https://github.com/libffi/libffi
    tags: '^v(\d[\d.]*)$'
products: [libffi_project:libffi]
exclude: ["/*", "!/src/", "!/include/", dlmalloc.c]
version:
  - { file: include/ffi.h, pattern: '^[ \t]{1,40}libffi (\d[\w.-]*)' }
  - { file: configure.ac, pattern: '^AC_INIT\(\[?libffi\]?,\s*\[?(\d[\w.-]*)' }
