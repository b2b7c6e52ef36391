repositories:
  - url: https://github.com/file/file
    tags: '^FILE(\d+)_(\d+)$'
products: [file_project:file, file:file, christos_zoulas:file]
aliases: [libmagic]
exclude:
  [
    "/python/",
    getopt_long.c,
    mygetopt.h,
    getline.c,
    "*asprintf.c",
    dprintf.c,
    strlcat.c,
    strlcpy.c,
    strcasestr.c,
    fmtcheck.c,
    "*time_r.c",
    pread.c,
    memtest.c,
  ]
version:
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?file\]?,\s*\[?(\d[\w.-]*)' }
  - { file: configure.in, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?file\]?,\s*\[?(\d[\w.-]*)' }
  - { file: src/patchlevel.h, pattern: 'FILE_VERSION_MAJOR\s+(\d+)\s+#define\s+patchlevel\s+(\d+)' }
  - { file: patchlevel.h, pattern: 'FILE_VERSION_MAJOR\s+(\d+)\s+#define\s+patchlevel\s+(\d+)' }
