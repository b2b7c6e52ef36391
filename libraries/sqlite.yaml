repositories:
  - url: https://github.com/mackyle/sqlite
    tags: '^version-(3\.[\d.]+)$'
purl: pkg:github/sqlite/sqlite
products: [sqlite:sqlite]
aliases: [sqlite3]
exclude:
  - "/*"
  - "!/src/"
  - "!/ext/"
  - "src/test*"
  - src/md5.c
  - tclsqlite.c
  - ext/jni/
  - ext/wasm/
  - ext/lsm1/
  - ext/repair/
  - ext/fts1/
  - ext/fts2/
  - tool/
version:
  - { file: sqlite3.h, macro: SQLITE_VERSION }
  - { file: sqlite3.c, macro: SQLITE_VERSION }
  - { file: VERSION, pattern: '^(3\.\d+\.[\d.]+)\s*$' }
