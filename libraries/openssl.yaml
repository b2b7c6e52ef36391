repositories:
  - url: https://github.com/quictls/openssl
    tags: '^(?:OpenSSL_|openssl-)((?:0_9_[78]|1_\d_\d)[a-z]*|\d\.\d+\.\d+)$'
  - url: https://github.com/nhorman/openssl
    tags: '^openssl-(\d\.\d+\.\d+)$'
purl: pkg:github/openssl/openssl
products: [openssl:openssl]
aliases: [openssl10]
exclude: ["/*", "!/crypto/", "!/ssl/", "!/providers/", "!/engines/", "!/apps/", "!/include/", "*test.c", vendor_defns/]
version:
  - { file: include/openssl/opensslv.h, macro: OPENSSL_VERSION_STR }
  - { file: include/openssl/opensslv.h, pattern: 'define\s+OPENSSL_VERSION_TEXT\s+"OpenSSL (\d\.\d\.\d[\w-]*)' }
  - { file: crypto/opensslv.h, pattern: 'define\s+OPENSSL_VERSION_TEXT\s+"OpenSSL (\d\.\d\.\d[\w-]*)' }
  - { file: VERSION.dat, pattern: '^MAJOR=(\d+)\s+MINOR=(\d+)\s+PATCH=(\d+)\s+PRE_RELEASE_TAG=' }
