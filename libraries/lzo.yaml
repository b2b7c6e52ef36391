repositories:
  - url: https://github.com/nemequ/lzo
purl: pkg:generic/lzo
products: [oberhumer:liblzo2, oberhumer:lzo2]
aliases: [liblzo2, minilzo]
exclude: ["/*", "!/src/", "!/include/", "!/minilzo/", testmini.c]
version:
  - { file: include/lzo/lzoconf.h, macro: LZO_VERSION_STRING }
  - { file: include/lzoconf.h, macro: LZO_VERSION_STRING }
