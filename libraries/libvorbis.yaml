repositories:
  - url: https://github.com/xiph/vorbis
    tags: '^v(\d[\d.]*)$'
products: [xiph.org:libvorbis, libvorbis:libvorbis]
aliases: [vorbis]
exclude: ["/contrib/", "/macos/", "/symbian/", "/vq/", books/, modes/]
version:
  - { file: lib/info.c, pattern: '"Xiph\.Org libVorbis (\d[\d.]*)' }
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libvorbis\]?,\s*\[?(\d[\w.-]*)' }
  - { file: configure.in, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libvorbis\]?,\s*\[?(\d[\w.-]*)' }
