repositories:
  - url: https://github.com/mruby/mruby
    tags: '^(\d[\d.]*)$'
products: [mruby:mruby]
exclude: [y.tab.c, "mt19937ar.*", dirent.c]
version:
  - { file: include/mruby/version.h, macros: [MRUBY_RELEASE_MAJOR, MRUBY_RELEASE_MINOR, MRUBY_RELEASE_TEENY] }
