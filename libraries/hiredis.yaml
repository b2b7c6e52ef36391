repositories:
  - url: https://github.com/redis/hiredis
    tags: '^v(\d[\d.]*)$'
products: [redislabs:hiredis, redis:hiredis]
exclude: ["example*.c*", ffc.h, "sds*", "dict.*"]
version:
  - { file: hiredis.h, macros: [HIREDIS_MAJOR, HIREDIS_MINOR, HIREDIS_PATCH] }
