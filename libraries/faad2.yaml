repositories:
  - url: https://github.com/knik0/faad2
    tags: '^(?:FAAD2_)?(\d[\d._]*)$'
products: [faad2_project:faad2, audiocoding:faad2, audiocoding:freeware_advanced_audio_decoder_2]
exclude:
  ["/aacDECdrop/", "/plugins/", "/utils/", "/common/*", "!/common/mp4ff/", "getopt.*", "unicode_support.*", codebook/]
version:
  - { file: properties.json, pattern: 'release process",\s+"PACKAGE_VERSION": "(\d[\d.]*)' }
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?faad2?\]?,\s*\[?(\d[\w.-]*)' }
  - { file: configure.in, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?faad2?\]?,\s*\[?(\d[\w.-]*)' }
  - { file: include/neaacdec.h, macro: FAAD2_VERSION }
