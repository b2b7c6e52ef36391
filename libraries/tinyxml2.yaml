repositories:
  - url: https://github.com/leethomason/tinyxml2
    tags: '^(\d[\d.]*)$'
products: [tinyxml2_project:tinyxml2]
aliases: [libtinyxml2]
exclude: ["/*", "!/tinyxml2.*"]
version:
  - {
      file: tinyxml2.h,
      pattern: 'TIXML2_MAJOR_VERSION = (\d+);\s+static const int TIXML2_MINOR_VERSION = (\d+);\s+static const int TIXML2_PATCH_VERSION = (\d+)',
    }
