repositories:
  - url: https://github.com/intel/tinycbor
    tags: '^v(\d[\d.]*)$'
exclude: ["/tools/", open_memstream.c]
version:
  - { file: src/tinycbor-version.h, macros: [TINYCBOR_VERSION_MAJOR, TINYCBOR_VERSION_MINOR, TINYCBOR_VERSION_PATCH] }
  - { file: CMakeLists.txt, pattern: '^(?:project|PROJECT) ?\(\s*tinycbor\s[^)]{0,300}?VERSION "?(\d[\d.]*)' }
