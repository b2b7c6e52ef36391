# MZ_VERSION is not the number of its release.
repositories:
  - url: https://github.com/richgel999/miniz
    tags: '^(\d[\d.]*)$'
  - url: https://github.com/richgel999/miniz
    tags: '^v(1)(\d\d)$'
  - url: https://github.com/richgel999/miniz
products: [miniz_project:miniz]
exclude: ["example*.c", "timer.*", miniz_tester.cpp]
version:
  - { file: miniz.h, pattern: '^/\* miniz\.c v?(\d[\d.]+)' }
  - { file: miniz.c, pattern: '^/\* miniz\.c v?(\d[\d.]+)' }
  - {
      file: CMakeLists.txt,
      pattern: 'MINIZ_API_VERSION (\d+)\)\s+set\(MINIZ_MINOR_VERSION (\d+)\)\s+set\(MINIZ_PATCH_VERSION (\d+)',
    }
