repositories:
  - url: https://github.com/kyz/libmspack
    tags: '^v(0\.[1-9][\d.]*alpha)$'
    root: libmspack
products: [libmspack_project:libmspack, kyzer:libmspack, cabextract:libmspack]
exclude: ["/*", "!/mspack/", "!/trunk/"]
version:
  - { file: configure.ac, pattern: '^AC_INIT\(\[?libmspack\]?,\s*\[?(\d[\w.-]*)' }
  - { file: trunk/configure.ac, pattern: '^AC_INIT\(\[?libmspack\]?,\s*\[?(\d[\w.-]*)' }
