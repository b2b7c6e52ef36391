repositories:
  - url: https://github.com/cisco/libsrtp
    tags: '^v(\d+\.\d+\.\d+)$'
products: [cisco:libsrtp]
exclude: ["/tables/", getopt_s.h]
version:
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libsrtp\d?\]?,\s*\[?(\d[\w.-]*)' }
  - { file: configure.in, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libsrtp\d?\]?,\s*\[?(\d[\w.-]*)' }
  - { file: CMakeLists.txt, pattern: '^(?:project|PROJECT) ?\(\s*libsrtp\d\s[^)]{0,300}?VERSION "?(\d[\d.]*)' }
