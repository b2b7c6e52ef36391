repositories:
  - url: https://github.com/commonmark/cmark
    tags: '^(\d[\d.]*)$'
exclude: [scanners.c, "*.inc", html_unescape.h]
version:
  - { file: src/cmark_version.h, macro: CMARK_VERSION_STRING }
  - { file: CMakeLists.txt, pattern: '^(?:project|PROJECT) ?\(\s*cmark\s[^)]{0,300}?VERSION "?(\d[\d.]*)' }
  - {
      file: CMakeLists.txt,
      pattern: '^project ?\(cmark\b[^]{0,3000}?PROJECT_VERSION_MAJOR (\d+)[^]{0,300}?PROJECT_VERSION_MINOR ([1-9]\d*)[^]{0,3000}?PROJECT_VERSION_PATCH (\d+)',
    }
