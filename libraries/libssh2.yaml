repositories:
  - url: https://github.com/libssh2/libssh2
    tags: '^(?:libssh2-|RELEASE\.)(\d[\d.]*)$'
products: [libssh2:libssh2]
exclude:
  - "/*"
  - "!/src/"
  - "!/include/"
  - blowfish.c
  - blf.h
  - bcrypt_pbkdf.c
  - "chacha.*"
  - "poly1305.*"
  - "cipher-chachapoly.*"
version:
  - { file: include/libssh2.h, macro: LIBSSH2_VERSION }
