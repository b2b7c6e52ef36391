repositories:
  - url: https://github.com/lloyd/yajl
    tags: '^(\d[\d.]*)$'
products: [yajl_project:yajl]
exclude: ["/*", "!/src/"]
version:
  - { file: src/api/yajl_version.h, macros: [YAJL_MAJOR, YAJL_MINOR, YAJL_MICRO] }
  - { file: CMakeLists.txt, pattern: 'YAJL_MAJOR (\d+)\)\s+SET \(YAJL_MINOR (\d+)\)\s+SET \(YAJL_MICRO (\d+)' }
