repositories:
  - url: https://github.com/randy408/libspng
    tags: '^v(\d[\d.]*)$'
aliases: [spng]
exclude: ["benchmark_*", example.c, testsuite.c]
version:
  - { file: spng/spng.h, macros: [SPNG_VERSION_MAJOR, SPNG_VERSION_MINOR, SPNG_VERSION_PATCH] }
  - { file: src/spng.h, macros: [SPNG_VERSION_MAJOR, SPNG_VERSION_MINOR, SPNG_VERSION_PATCH] }
  - { file: spng.h, macros: [SPNG_VERSION_MAJOR, SPNG_VERSION_MINOR, SPNG_VERSION_PATCH] }
