repositories:
  - url: https://github.com/google/double-conversion
    tags: '^v?(\d[\d.]*)$'
version:
  - { file: CMakeLists.txt, pattern: '^(?:project|PROJECT) ?\(\s*double-conversion\s[^)]{0,300}?VERSION "?(\d[\d.]*)' }
