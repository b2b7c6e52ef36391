repositories:
  - url: https://github.com/strukturag/libde265
    tags: '^v(\d[\d.]*)$'
products: [struktur:libde265, libde265:libde265]
exclude: ["/extra/", "md5.*", "/acceleration-speed/", "/dev-tools/", "/tools/", "/sherlock265/"]
version:
  - { file: libde265/de265-version.h, macro: LIBDE265_VERSION }
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libde265\]?,\s*\[?(\d[\w.-]*)' }
  - { file: CMakeLists.txt, pattern: '^(?:project|PROJECT) ?\(\s*libde265\s[^)]{0,300}?VERSION "?(\d[\d.]*)' }
