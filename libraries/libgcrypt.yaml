repositories:
  - url: https://github.com/gpg/libgcrypt
    tags: '^libgcrypt-([\d.]+)$'
products: [gnupg:libgcrypt, libgcrypt20_project:libgcrypt20]
aliases: [gcrypt]
exclude: [compat/, build-aux/, "jitterentropy*"]
version:
  - { file: src/gcrypt.h, macro: GCRYPT_VERSION }
  - {
      file: configure.ac,
      pattern: '\[libgcrypt\]\)\s+m4_define\(\[mym4_major\], \[(\d+)\]\)\s+m4_define\(\[mym4_minor\], \[(\d+)\]\)\s+m4_define\(\[mym4_micro\], \[(\d+)',
    }
  - { file: NEWS, pattern: '^Noteworthy changes in version (1\.\d+\.\d+)' }
