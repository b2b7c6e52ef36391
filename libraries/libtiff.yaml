repositories:
  - url: https://github.com/libsdl-org/libtiff
    tags: '^v(\d[\d.]*)$'
purl: pkg:generic/libtiff
products: [libtiff:libtiff, remotesensing:libtiff]
aliases: [tiff]
exclude: [contrib/, port/, archive/, build/]
version:
  - { file: libtiff/tiffvers.h, pattern: 'LIBTIFF, Version (\d[\w.]*)' }
  - { file: configure.ac, pattern: '^AC_INIT\(\[?LibTIFF Software\]?,\s*\[?(\d[\w.-]*)' }
  - { file: VERSION, pattern: '^([34]\.\d\.\d+)\s*$' }
