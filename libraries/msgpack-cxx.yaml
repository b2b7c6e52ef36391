repositories:
  - url: https://github.com/msgpack/msgpack-c
    tags: '^cpp-([1-9]\d*\.\d+\.\d+)$'
purl: pkg:generic/msgpack-cxx
aliases: [msgpack-cpp]
exclude: ["/*", "!/include/", "*.h", preprocessor/, predef/]
version:
  - {
      file: include/msgpack/version_master.hpp,
      macros: [MSGPACK_VERSION_MAJOR, MSGPACK_VERSION_MINOR, MSGPACK_VERSION_REVISION],
    }
  - {
      file: include/msgpack/version_master.h,
      macros: [MSGPACK_VERSION_MAJOR, MSGPACK_VERSION_MINOR, MSGPACK_VERSION_REVISION],
    }
