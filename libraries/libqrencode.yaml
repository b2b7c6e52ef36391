repositories:
  - url: https://github.com/fukuchi/libqrencode
    tags: '^v(\d[\d.]*)$'
aliases: [qrencode]
version:
  - { file: CMakeLists.txt, pattern: '^(?:project|PROJECT) ?\(\s*QRencode\s[^)]{0,300}?VERSION "?(\d[\d.]*)' }
  - {
      file: configure.ac,
      pattern: '^m4_define\(\[__MAJOR_VERSION\W+(\d+)[^]{0,300}?__MINOR_VERSION\W+(\d+)[^]{0,300}?__MICRO_VERSION\W+(\d+)[^]{0,1000}?QRencode',
    }
  - {
      file: configure.ac,
      pattern: '^AC_INIT\(QRencode[^]{0,3000}?^MAJOR_VERSION=(\d+)\s+MINOR_VERSION=(\d+)\s+MICRO_VERSION=(\d+)',
    }
