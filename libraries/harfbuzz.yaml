repositories:
  - url: https://github.com/harfbuzz/harfbuzz
    tags: '^(\d[\d.]*)$'
products: [harfbuzz_project:harfbuzz, harfbuzz:harfbuzz]
exclude: ["/*", "!/src/", hb-ucdn/, hb-old/, hb-icu-le/, src/wasm/, src/ms-use/, src/main.cc]
version:
  - { file: src/hb-version.h, macro: HB_VERSION_STRING }
  - { file: configure.ac, pattern: '^AC_INIT\(\[?(?:HarfBuzz|harfbuzz)\]?,\s*\[?(\d[\w.-]*)' }
