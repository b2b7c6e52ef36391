repositories:
  - url: https://github.com/c-ares/c-ares
    tags: '^(?:c-?ares-|v)(\d+[._]\d+[._]\d+)$'
products: [c-ares:c-ares, c-ares_project:c-ares, daniel_stenberg:c-ares]
aliases: [cares]
exclude: ["ares_getopt.*"]
version:
  - { file: include/ares_version.h, macro: ARES_VERSION_STR }
  - { file: ares_version.h, macro: ARES_VERSION_STR }
