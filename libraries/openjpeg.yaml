repositories:
  - url: https://github.com/uclouvain/openjpeg
    tags: '^(?:v|version\.)(\d[\d.]*)$'
products: [uclouvain:openjpeg, openjpeg:openjpeg]
exclude:
  [
    "*getopt.*",
    dirent.h,
    windirent.h,
    "/libs/",
    "/wrapping/",
    "/tools/",
    JavaOpenJPEG/,
    OPJViewer/,
    wx/,
    "/indexer_JPIP/",
    "md5.*",
    "/OPJ_Validate/",
    t1_luts.h,
    t1_ht_luts.h,
  ]
version:
  - { file: src/lib/openjp2/opj_config_private.h, macro: OPJ_PACKAGE_VERSION }
  - { file: src/lib/openjp2/opj_config.h, macros: [OPJ_VERSION_MAJOR, OPJ_VERSION_MINOR, OPJ_VERSION_BUILD] }
  - {
      file: CMakeLists.txt,
      pattern: 'OPENJPEG_VERSION_MAJOR\W+(\d+)[^]{0,300}?OPENJPEG_VERSION_MINOR\W+(\d+)[^]{0,300}?OPENJPEG_VERSION_BUILD\W+(\d+)',
    }
  - { file: libopenjpeg/openjpeg.h, macro: OPENJPEG_VERSION }
