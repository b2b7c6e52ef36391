repositories:
  - url: https://github.com/abbrev/fatfs
    tags: '^R(\d[\d.]*[a-z]?)$'
purl: pkg:generic/fatfs
products: [elm-chan:fatfs]
exclude: ["/documents/", diskio.c, "/src/option/cc*.c"]
version:
  - { file: source/ff.h, pattern: 'FatFs - .{0,80} R(\d\.\d+[a-z]?)' }
  - { file: src/ff.h, pattern: 'FatFs - .{0,80} R(\d\.\d+[a-z]?)' }
