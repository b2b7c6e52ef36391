repositories:
  - url: https://github.com/google/woff2
    tags: '^v(\d[\d.]*)$'
version:
  - { file: CMakeLists.txt, pattern: '^set\(WOFF2_VERSION (\d[\d.]*)' }
