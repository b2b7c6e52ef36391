repositories:
  - url: https://github.com/kgabis/parson
products: [parson_project:parson, kgabis:parson]
version:
  - { file: parson.h, macro: PARSON_VERSION_STRING }
  - { file: parson.h, pattern: '^ ?Parson (\d[\d.]+) \(' }
