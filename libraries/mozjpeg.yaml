repositories:
  - url: https://github.com/mozilla/mozjpeg
    tags: '^v(\d[\d.]*)$'
products: [mozilla:mozjpeg]
forkOf: [libjpeg-turbo]
exclude: [md5/, java/, example.c, ansi2knr.c, ckconfig.c, "*unittest*", tjexample.c, tjbench.c, cmakescripts/]
version:
  - { file: jconfigint.h, pattern: 'PACKAGE_NAME\s+"mozjpeg"[^]*?define VERSION\s+"([\d.]+)"' }
  - { file: CMakeLists.txt, pattern: '^project\((?:lib)?mozjpeg\b[^]*?^set\(VERSION ([\d.]+)\)' }
  - { file: configure.ac, pattern: '^AC_INIT\(\[?(?:lib)?mozjpeg\]?,\s*\[?(\d[\w.-]*)' }
