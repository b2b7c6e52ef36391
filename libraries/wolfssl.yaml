# The generated sp_*.c files and inline assembly are left out for their size.
repositories:
  - url: https://github.com/nabto/wolfssl
    tags: '^v([3-9]\.\d+\.\d+)(?:-stable)?$'
  - url: https://github.com/wolfSSL/Arduino-wolfSSL
    tags: '^(\d[\d.]*)(?:-Arduino\.1)?$'
    root: src
purl: pkg:github/wolfssl/wolfssl
products: [wolfssl:wolfssl, yassl:cyassl, wolfssl:wolfcrypt]
aliases: [cyassl]
exclude:
  - "/*"
  - "!/src/"
  - "!/wolfcrypt/"
  - "!/wolfssl/"
  - "!/ctaocrypt/"
  - "!/cyassl/"
  - user-crypto/
  - "sp_*.c"
  - "!sp_int.c"
  - "!sp_c32.c"
  - wolfcrypt/src/port/arm/
  - wolfcrypt/src/port/riscv/
version:
  - { file: wolfssl/version.h, macro: LIBWOLFSSL_VERSION_STRING }
  - { file: cyassl/version.h, macro: LIBCYASSL_VERSION_STRING }
