repositories:
  - url: https://github.com/hunspell/hunspell
    tags: '^v(\d[\d.]*)$'
products: [hunspell_project:hunspell]
exclude: ["/intl/", "/msvc/", "/src/hunspell2/", "utf_info.*"]
version:
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?hunspell\]?,\s*\[?(\d[\w.-]*)' }
  - { file: src/hunspell/hunversion.h, macro: HUNSPELL_VERSION_STRING }
