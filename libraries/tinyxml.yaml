repositories:
  - url: https://github.com/icebreaker/TinyXML
  - url: https://github.com/m0tive/tinyXML
purl: pkg:generic/tinyxml
products: [tinyxml_project:tinyxml]
aliases: [libtinyxml]
exclude: [xmltest.cpp]
version:
  - {
      file: tinyxml.h,
      pattern: 'TIXML_MAJOR_VERSION = (\d+);\s+const int TIXML_MINOR_VERSION = (\d+);\s+const int TIXML_PATCH_VERSION = (\d+)',
    }
