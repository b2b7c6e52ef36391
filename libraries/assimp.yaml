repositories:
  - url: https://github.com/assimp/assimp
    tags: '^v?(\d[\d.]*)$'
products: [assimp:assimp]
exclude: ["/contrib/", "/port/", "/tools/", BoostWorkaround/, "cencode.*"]
version:
  - { file: CMakeLists.txt, pattern: '^(?:project|PROJECT) ?\(\s*Assimp\s[^)]{0,300}?VERSION "?(\d[\d.]*)' }
  - {
      file: CMakeLists.txt,
      pattern: 'ASSIMP_VERSION_MAJOR\W+(\d+)[^]{0,300}?ASSIMP_VERSION_MINOR\W+(\d+)[^]{0,300}?ASSIMP_VERSION_PATCH\W+(\d+)',
    }
