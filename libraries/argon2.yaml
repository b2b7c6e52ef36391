repositories:
  - url: https://github.com/P-H-C/phc-winner-argon2
    tags: '^(\d[\d.]*)$'
exclude: ["/src/blake2/blake2*", bench.c]
