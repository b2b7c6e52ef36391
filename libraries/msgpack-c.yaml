repositories:
  # Until 4.0.0 the C and C++ libraries were released together.
  - url: https://github.com/msgpack/msgpack-c
    tags: '^(?:c-(\d[\d.]*)|cpp-([1-3]\.[\d.]*|0\.5\.[89]))$'
exclude: ["/*", "!/include/", "!/src/", "*.hpp", "*.cpp", predef/, predef.h]
version:
  - {
      file: include/msgpack/version_master.h,
      macros: [MSGPACK_VERSION_MAJOR, MSGPACK_VERSION_MINOR, MSGPACK_VERSION_REVISION],
    }
