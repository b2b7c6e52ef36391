repositories:
  - url: https://github.com/jasper-software/jasper
    tags: '^version-(\d[\d.]*)$'
products: [jasper_project:jasper, jasper_jpeg-2000:jasper_jpeg-2000]
version:
  - { file: src/libjasper/include/jasper/jas_config.h, macro: JAS_VERSION }
  - {
      file: CMakeLists.txt,
      pattern: 'JAS_VERSION_MAJOR\W+(\d+)[^]{0,300}?JAS_VERSION_MINOR\W+(\d+)[^]{0,300}?JAS_VERSION_PATCH\W+(\d+)',
    }
  - {
      file: configure.ac,
      pattern: 'AC_JAS_MAJOR_VERSION\W+(\d+)[^]{0,300}?AC_JAS_MINOR_VERSION\W+(\d+)[^]{0,300}?AC_JAS_MICRO_VERSION\W+(\d+)',
    }
