repositories:
  - url: https://github.com/google/leveldb
    tags: '^v?(\d[\d.]*)$'
exclude: ["/issues/", db_bench.cc, "testharness.*", "testutil.*", "/port/sha1_portable.*"]
version:
  - {
      file: include/leveldb/db.h,
      pattern: '^namespace leveldb[^]{0,3000}?kMajorVersion = (\d+);[^]{0,3000}?kMinorVersion = (\d+);',
    }
