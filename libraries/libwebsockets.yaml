repositories:
  - url: https://github.com/warmcat/libwebsockets
    tags: '^v(\d\.\d\.\d+|\d\.\d)(?:-chrome.*)?$'
products: [libwebsockets:libwebsockets, warmcat:libwebsockets]
exclude: ["/*", "!/lib/", "!/include/", sha-1.c, "getifaddrs.*", lib/tls/mbedtls/wrapper/, "romfs.*"]
version:
  - { file: include/lws_config.h, macro: LWS_LIBRARY_VERSION }
  - {
      file: CMakeLists.txt,
      pattern: 'PACKAGE "libwebsockets"[^]*?MAJOR "(\d+)"\)\s+set\(CPACK_PACKAGE_VERSION_MINOR "(\d+)"\)(?:\s+set\(CPACK_PACKAGE_VERSION_PATCH(?:_NUMBER)? "(\d+)")?',
    }
