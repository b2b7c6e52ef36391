repositories:
  - url: https://github.com/zeux/pugixml
    tags: '^v(\d[\d.]*)$'
products: [pugixml_project:pugixml]
exclude: ["/*", "!/src/"]
version:
  - { file: src/pugixml.hpp, pattern: 'pugixml parser - version (\d[\d.]*)' }
