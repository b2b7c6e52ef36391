repositories:
  - url: https://github.com/quickjs-ng/quickjs
    tags: '^v(\d[\d.]*)$'
products: [quickjs-ng:quickjs]
forkOf: [quickjs]
exclude:
  [
    "/gen/",
    run-test262.c,
    "unicode_gen*",
    libunicode-table.h,
    "builtin-*.h",
    getopt_compat.h,
    dirent_compat.h,
    ctest.c,
    cxxtest.cc,
  ]
version:
  - { file: quickjs.h, macros: [QJS_VERSION_MAJOR, QJS_VERSION_MINOR, QJS_VERSION_PATCH] }
