repositories:
  - url: https://github.com/xiph/flac
    tags: '^(\d[\d.]*)$'
products: [flac_project:flac, flac:libflac]
aliases: [libflac]
exclude:
  [
    getopt/,
    getopt.h,
    "md5.*",
    "/microbench/",
    "/src/plugin_*/",
    "/src/monkeys_audio_utilities/",
    "/src/utils/",
    "/src/share/utf8/",
    replaygain_analysis/,
  ]
version:
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?flac\]?,\s*\[?(\d[\w.-]*)' }
  - { file: configure.in, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?flac\]?,\s*\[?(\d[\w.-]*)' }
  - { file: CMakeLists.txt, pattern: '^(?:project|PROJECT) ?\(\s*FLAC\s[^)]{0,300}?VERSION "?(\d[\d.]*)' }
