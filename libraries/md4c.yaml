repositories:
  - url: https://github.com/mity/md4c
    tags: '^release-(\d[\d.]*)$'
products: [md4c_project:md4c]
exclude: ["cmdline.*"]
version:
  - { file: md4c/md4c.h, macros: [MD_VERSION_MAJOR, MD_VERSION_MINOR, MD_VERSION_RELEASE] }
  - {
      file: CMakeLists.txt,
      pattern: 'set\(MD_VERSION_MAJOR\W+(\d+)[^]{0,300}?set\(MD_VERSION_MINOR\W+(\d+)[^]{0,300}?set\(MD_VERSION_RELEASE\W+(\d+)',
    }
  - { file: CMakeLists.txt, pattern: '^(?:project|PROJECT) ?\(\s*MD4C\s[^)]{0,300}?VERSION "?(\d[\d.]*)' }
