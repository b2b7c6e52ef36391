repositories:
  - url: https://github.com/libressl/openbsd
    tags: '^libressl-v([\d.]+)$'
    root: src/lib
purl: pkg:github/libressl/portable
products: [openbsd:libressl]
forkOf: [openssl]
exclude: [libc/, "*test.c"]
version:
  - { file: libcrypto/opensslv.h, macro: LIBRESSL_VERSION_TEXT }
  - { file: libssl/src/crypto/opensslv.h, macro: LIBRESSL_VERSION_TEXT }
