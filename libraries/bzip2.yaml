repositories:
  - url: https://github.com/libarchive/bzip2
    tags: '^bzip2-(0\.9\.\d[a-z]|1\.[\d.]+)$'
purl: pkg:generic/bzip2
products: [bzip:bzip2]
aliases: [libbz2]
exclude: [dlltest.c, mk251.c, spewG.c, unzcrash.c]
version:
  - { file: bzlib_private.h, macro: BZ_VERSION }
  - { file: bzlib.h, pattern: 'bzip2/libbzip2 version (\d[\w.]*) of' }
