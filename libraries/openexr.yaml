repositories:
  - url: https://github.com/AcademySoftwareFoundation/openexr
    tags: '^(?:v|OPENEXR_)(\d[\d._]*)$'
products: [openexr:openexr, ilm:openexr, aswf:openexr]
exclude:
  [
    "/Contrib/",
    "/website/",
    "/src/wrappers/",
    "/PyIlmBase/",
    "/OpenEXR_Viewers/",
    "/OpenEXR_CTL/",
    "/CTL/",
    "/Photoshop*/",
    "*Test/",
    "*Examples/",
    toFloat.h,
    eLut.h,
    b44ExpLogTable.h,
    dwaLookups.h,
    "internal_*_table.c",
  ]
version:
  - {
      file: src/lib/OpenEXRCore/openexr_version.h,
      macros: [OPENEXR_VERSION_MAJOR, OPENEXR_VERSION_MINOR, OPENEXR_VERSION_PATCH],
    }
  - { file: OpenEXR/config/OpenEXRConfig.h, macro: OPENEXR_VERSION_STRING }
  - { file: CMakeLists.txt, pattern: '^(?:project|PROJECT) ?\(\s*OpenEXR\s[^)]{0,300}?VERSION "?(\d[\d.]*)' }
  - {
      file: CMakeLists.txt,
      pattern: 'set\(OPENEXR_VERSION_MAJOR\W+(\d+)[^]{0,300}?set\(OPENEXR_VERSION_MINOR\W+(\d+)[^]{0,300}?set\(OPENEXR_VERSION_PATCH\W+(\d+)',
    }
  - { file: OpenEXR/configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?OpenEXR\]?,\s*\[?(\d[\w.-]*)' }
