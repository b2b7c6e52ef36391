repositories:
  - url: https://github.com/silnrsi/graphite
    tags: '^(\d[\d.]*)$'
products: [sil:graphite2]
aliases: [graphite]
exclude: ["/contrib/"]
version:
  - { file: include/graphite2/Font.h, macros: [GR2_VERSION_MAJOR, GR2_VERSION_MINOR, GR2_VERSION_BUGFIX] }
