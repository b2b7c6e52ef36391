repositories:
  - url: https://github.com/yaml/libyaml
    tags: '^(\d[\d.]*)$'
products: [pyyaml:libyaml]
exclude: ["/*", "!/src/", "!/include/"]
version:
  - { file: include/config.h, macro: YAML_VERSION_STRING }
  - {
      file: configure.ac,
      pattern: 'YAML_MAJOR\], (\d+)\)\s+m4_define\(\[YAML_MINOR\], (\d+)\)\s+m4_define\(\[YAML_PATCH\], (\d+)',
    }
  - {
      file: CMakeLists.txt,
      pattern: 'YAML_VERSION_MAJOR (\d+)\)\s+set \(YAML_VERSION_MINOR (\d+)\)\s+set \(YAML_VERSION_PATCH (\d+)',
    }
