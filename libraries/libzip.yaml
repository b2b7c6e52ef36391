repositories:
  - url: https://github.com/nih-at/libzip
    tags: '^(?:v|rel-)(\d+)[.-](\d+)(?:[.-](\d+))?(?:[.-](\d+))?$'
products: [libzip:libzip, nih:libzip]
exclude: ["/*", "!/lib/", "!/src/", gladman-fcrypt/, "getopt.*", mkstemp.c]
version:
  - { file: zipconf.h, macro: LIBZIP_VERSION }
  - { file: CMakeLists.txt, pattern: '^project\s*\(\s*libzip\b[^)]*?VERSION\s+"?(\d[\d.]*)' }
  - { file: configure.ac, pattern: '^AC_INIT\(\[?libzip\]?,\s*\[?(\d[\w.-]*)' }
  - {
      file: CMakeLists.txt,
      pattern: 'PACKAGE "libzip"[^]*?MAJOR "(\d+)"\)\s+SET\(PACKAGE_VERSION_MINOR "(\d+)"\)\s+SET\(PACKAGE_VERSION_MICRO "(\d+)"',
    }
