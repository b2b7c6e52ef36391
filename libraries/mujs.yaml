repositories:
  - url: https://github.com/ArtifexSoftware/mujs
    tags: '^(\d[\d.]*)$'
products: [artifex:mujs]
exclude: [jsdtoa.c, utf.c, utftype.c, utfdata.h]
version:
  - { file: mujs.h, macros: [JS_VERSION_MAJOR, JS_VERSION_MINOR, JS_VERSION_PATCH] }
