repositories:
  - url: https://github.com/obgm/libcoap
    tags: '^v(\d[\d._]*[a-z]?)$'
products: [libcoap:libcoap]
exclude: ["*uthash*", "*utlist*", "/man/", "/ext/"]
version:
  - { file: include/coap3/coap.h, macro: LIBCOAP_PACKAGE_VERSION }
  - {
      file: configure.ac,
      pattern: 'm4_define\(\[libcoap_major_version\W+(\d+)[^]{0,300}?m4_define\(\[libcoap_minor_version\W+(\d+)[^]{0,300}?m4_define\(\[libcoap_micro_version\W+(\d+)',
    }
  - { file: configure.in, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libcoap\]?,\s*\[?(\d[\w.-]*)' }
