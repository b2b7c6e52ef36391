repositories:
  - url: https://github.com/DaveGamble/cJSON
    tags: '^v(1\.[\d.]+)$'
products: [cjson_project:cjson, davegamble:cjson]
version:
  - { file: cJSON.h, macros: [CJSON_VERSION_MAJOR, CJSON_VERSION_MINOR, CJSON_VERSION_PATCH] }
  - {
      file: CMakeLists.txt,
      pattern: 'project\(cJSON\b[^]*?VERSION_MAJOR (\d+)\)\s+set\(PROJECT_VERSION_MINOR (\d+)\)\s+set\(PROJECT_VERSION_PATCH (\d+)',
    }
