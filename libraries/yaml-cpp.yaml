repositories:
  - url: https://github.com/jbeder/yaml-cpp
    tags: '^(?:release-|yaml-cpp-)?(\d[\d.]*)$'
products: [yaml-cpp_project:yaml-cpp]
exclude: ["/*", "!/src/", "!/include/", dragonbox.h]
version:
  - { file: CMakeLists.txt, pattern: '^project\s*\(\s*YAML_CPP\b[^)]*?VERSION\s+"?(\d[\d.]*)' }
  - {
      file: CMakeLists.txt,
      pattern: 'YAML_CPP_VERSION_MAJOR "(\d+)"\)\s+set\(YAML_CPP_VERSION_MINOR "(\d+)"\)\s+set\(YAML_CPP_VERSION_PATCH "(\d+)',
    }
