repositories:
  - url: https://github.com/strukturag/libheif
    tags: '^v(\d[\d.]*)$'
products: [struktur:libheif, libheif:libheif]
exclude: ["/extra/", "/go/"]
version:
  - { file: libheif/api/libheif/heif_version.h, macro: LIBHEIF_VERSION }
  - { file: CMakeLists.txt, pattern: '^(?:project|PROJECT) ?\(\s*libheif\s[^)]{0,300}?VERSION "?(\d[\d.]*)' }
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libheif\]?,\s*\[?(\d[\w.-]*)' }
