repositories:
  - url: https://github.com/nlohmann/json
    tags: '^v(\d[\d.]*)$'
products: [json-for-modern-cpp_project:json-for-modern-cpp]
exclude: ["/tools/", "/single_include/"]
version:
  - {
      file: single_include/nlohmann/json.hpp,
      macros: [NLOHMANN_JSON_VERSION_MAJOR, NLOHMANN_JSON_VERSION_MINOR, NLOHMANN_JSON_VERSION_PATCH],
    }
  - {
      file: include/nlohmann/detail/abi_macros.hpp,
      macros: [NLOHMANN_JSON_VERSION_MAJOR, NLOHMANN_JSON_VERSION_MINOR, NLOHMANN_JSON_VERSION_PATCH],
    }
  - { file: src/json.hpp, pattern: 'JSON for Modern C\+\+\s[^\n]{0,200}version (\d[\d.]*)' }
