repositories:
  - url: https://github.com/libjpeg-turbo/libjpeg-turbo
    tags: '^(\d+\.\d+\.(?!9\d)\d+(?:\.\d+)?)(?:-esr)?$'
products: [libjpeg-turbo:libjpeg-turbo, d.r.commander:libjpeg-turbo]
forkOf: [libjpeg]
exclude:
  - md5/
  - spng/
  - java/
  - jna/
  - example.c
  - ansi2knr.c
  - ckconfig.c
  - "*unittest*"
  - tjexample.c
  - tjbench.c
  - cmakescripts/
version:
  - { file: jconfig.h, macro: LIBJPEG_TURBO_VERSION }
  - { file: jconfigint.h, pattern: 'PACKAGE_NAME\s+"libjpeg-turbo"[^]*?define VERSION\s+"([\d.]+)"' }
  - { file: CMakeLists.txt, pattern: '^project\(libjpeg-turbo\b[^]*?^set\(VERSION ([\d.]+)\)' }
  - { file: configure.ac, pattern: '^AC_INIT\(\[?libjpeg-turbo\]?,\s*\[?(\d[\w.-]*)' }
