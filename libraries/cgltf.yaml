repositories:
  - url: https://github.com/jkuhlmann/cgltf
    tags: '^v(\d[\d.]*)$'
version:
  - { file: cgltf.h, pattern: '^ \* Version: (\d[\d.]*)' }
