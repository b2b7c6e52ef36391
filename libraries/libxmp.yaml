repositories:
  - url: https://github.com/libxmp/libxmp
    tags: '^libxmp-(\d[\d.]*)$'
products: [extended_module_player_project:extended_module_player, claudio_matsuoka:extended_module_player]
exclude:
  [
    bitrot/,
    "md5.*",
    "miniz*",
    lhasa/,
    "xz*",
    bunzip2.c,
    "inflate.*",
    "*fnmatch.*",
    "vorbis.*",
    mkstemp.c,
    "fmopl.*",
    "ym2149.*",
    "precomp_*.h",
    "/src/win32/",
    "/src/android/",
  ]
version:
  - { file: include/xmp.h, macro: XMP_VERSION }
