repositories:
  - url: https://github.com/libtom/libtomcrypt
    tags: '^v?(1\.[\d.]+)$'
products: [libtom:libtomcrypt, libtomcrypt:libtomcrypt]
exclude: ["/*", "!/src/"]
version:
  - { file: src/headers/tomcrypt.h, macro: SCRYPT }
