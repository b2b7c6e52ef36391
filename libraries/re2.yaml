repositories:
  - url: https://github.com/google/re2
    tags: '^(\d{4})-(\d\d)-(\d\d)$'
exclude:
  [
    "/app/",
    "/python/",
    testinstall.cc,
    "/util/benchmark.*",
    "/util/pcre.*",
    "/util/rune.cc",
    "/util/hash.cc",
    "/util/valgrind.*",
    unicode_groups.cc,
    unicode_casefold.cc,
    perl_groups.cc,
  ]
