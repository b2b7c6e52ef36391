repositories:
  - url: https://github.com/lsalzman/enet
    tags: '^v(\d[\d.]*)$'
products: [enet:enet_library]
version:
  - { file: include/enet/enet.h, macros: [ENET_VERSION_MAJOR, ENET_VERSION_MINOR, ENET_VERSION_PATCH] }
