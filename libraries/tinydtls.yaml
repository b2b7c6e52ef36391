repositories:
  # 0.9-rc1 is its only release since 0.8.2.
  - url: https://github.com/eclipse/tinydtls
    tags: '^(?:_old/release-|v)(\d[\d.]*(?:-rc1)?)$'
products: [eclipse:tinydtls]
exclude: ["/aes/", "/sha2/", uthash.h, utlist.h]
