repositories:
  - url: https://github.com/jedisct1/libsodium
    tags: '^(\d[\d.]*)(?:-RELEASE)?$'
products: [libsodium_project:libsodium]
aliases: [sodium]
exclude: ["/*", "!/src/"]
version:
  - { file: src/libsodium/include/sodium/version.h, macro: SODIUM_VERSION_STRING }
  - { file: configure.ac, pattern: '^AC_INIT\(\[?libsodium\]?,\s*\[?(\d[\w.-]*)' }
