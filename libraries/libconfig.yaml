repositories:
  - url: https://github.com/hyperrealm/libconfig
    tags: '^v(\d[\d.]*)$'
exclude: ["/contrib/", "scanner.*", "grammar.*", "/lib/win32/"]
version:
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libconfig\]?,\s*\[?(\d[\w.-]*)' }
  - { file: lib/libconfig.h, macros: [LIBCONFIG_VER_MAJOR, LIBCONFIG_VER_MINOR, LIBCONFIG_VER_REVISION] }
