repositories:
  - url: https://github.com/ndevilla/iniparser
    tags: '^v(\d[\d.]*)$'
products: [ndevilla:iniparser]
version:
  - { file: CMakeLists.txt, pattern: '^(?:project|PROJECT) ?\(\s*iniparser\s[^)]{0,300}?VERSION "?(\d[\d.]*)' }
