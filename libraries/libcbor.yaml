repositories:
  - url: https://github.com/PJK/libcbor
    tags: '^v(\d[\d.]*)$'
version:
  - { file: src/cbor/configuration.h, macros: [CBOR_MAJOR_VERSION, CBOR_MINOR_VERSION, CBOR_PATCH_VERSION] }
  - { file: CMakeLists.txt, pattern: '^(?:project|PROJECT) ?\(\s*libcbor\s[^)]{0,300}?VERSION "?(\d[\d.]*)' }
  - {
      file: CMakeLists.txt,
      pattern: '\(CBOR_VERSION_MAJOR\W+(\d+)[^]{0,300}?\(CBOR_VERSION_MINOR\W+(\d+)[^]{0,300}?\(CBOR_VERSION_PATCH\W+(\d+)',
    }
