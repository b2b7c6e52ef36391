# No releases are recorded, so a copy is known only by the version that it states.
purl: pkg:github/libuv/libuv
products: [libuv:libuv, libuv_project:libuv]
version:
  - { file: include/uv/version.h, macros: [UV_VERSION_MAJOR, UV_VERSION_MINOR, UV_VERSION_PATCH] }
  - { file: include/uv-version.h, macros: [UV_VERSION_MAJOR, UV_VERSION_MINOR, UV_VERSION_PATCH] }
