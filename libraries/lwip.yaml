repositories:
  - url: https://github.com/lwip-tcpip/lwip
    tags: '^STABLE-(?!2_0_2_RELEASE$)([1-9]_\d+_\d+)(?:_RELEASE(?:_VER)?)?$'
products: [lwip_project:lwip]
exclude: ["/*", "!/src/", polarssl/, "src/netif/ppp/md5.*", makefsdata/]
version:
  - { file: src/include/lwip/init.h, macros: [LWIP_VERSION_MAJOR, LWIP_VERSION_MINOR, LWIP_VERSION_REVISION] }
