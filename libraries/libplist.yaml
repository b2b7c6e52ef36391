repositories:
  - url: https://github.com/libimobiledevice/libplist
    tags: '^v?(\d[\d.]*)$'
products: [libimobiledevice:libplist, libplist_project:libplist]
exclude: ["/cython/", "/swig/", "jsmn.*", "time64*"]
version:
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libplist\]?,\s*\[?(\d[\w.-]*)' }
  - { file: CMakeLists.txt, pattern: 'LIBPLIST_VERSION_MAJOR\W+(\d+)[^]{0,300}?LIBPLIST_VERSION_MINOR\W+(\d+)' }
