repositories:
  - url: https://github.com/bellard/quickjs
products: [quickjs_project:quickjs, bellard:quickjs]
exclude: ["/compat/", run-test262.c, "unicode_gen*", libunicode-table.h]
version:
  - { file: VERSION, pattern: '^(20\d\d)-(\d\d)-(\d\d)\s*$' }
