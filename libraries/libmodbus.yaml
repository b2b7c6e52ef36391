repositories:
  - url: https://github.com/stephane/libmodbus
    tags: '^v(\d[\d.]*)$'
products: [libmodbus:libmodbus]
version:
  - { file: src/modbus-version.h, macro: LIBMODBUS_VERSION_STRING }
  - {
      file: configure.ac,
      pattern: 'm4_define\(\[libmodbus_version_major\W+(\d+)[^]{0,300}?m4_define\(\[libmodbus_version_minor\W+(\d+)[^]{0,300}?m4_define\(\[libmodbus_version_micro\W+(\d+)',
    }
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libmodbus\]?,\s*\[?(\d[\w.-]*)' }
