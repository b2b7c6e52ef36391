repositories:
  - url: https://github.com/antirez/linenoise
    tags: '^(\d[\d.]*)$'
products: [antirez:linenoise]
exclude: [example.c]
version:
  - { file: linenoise.h, pattern: '^/\* linenoise\.h -- VERSION (\d[\d.]*)' }
