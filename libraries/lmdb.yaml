repositories:
  - url: https://github.com/LMDB/lmdb
    tags: '^LMDB_(\d[\d.]*)$'
    root: libraries/liblmdb
exclude: ["mtest*.c", "sample-*"]
version:
  - { file: lmdb.h, macros: [MDB_VERSION_MAJOR, MDB_VERSION_MINOR, MDB_VERSION_PATCH] }
