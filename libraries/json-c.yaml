repositories:
  - url: https://github.com/json-c/json-c
    tags: '^json-c-(\d[\d.]*)-\d+$'
products: [json-c:json-c, json-c_project:json-c]
exclude: [apps/]
version:
  - { file: json_c_version.h, macro: JSON_C_VERSION }
  - { file: configure.in, pattern: '^AC_INIT\(\[?json-c\]?,\s*\[?(\d[\w.-]*)' }
