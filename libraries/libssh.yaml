repositories:
  - url: https://github.com/libssh/libssh-mirror
    tags: '^(?:libssh|release)-(\d+)[.-](\d+)[.-](\d+)$'
purl: pkg:generic/libssh
products: [libssh:libssh]
aliases: [libssh-mirror]
exclude: ["sample*.c"]
version:
  - {
      file: include/libssh/libssh_version.h,
      macros: [LIBSSH_VERSION_MAJOR, LIBSSH_VERSION_MINOR, LIBSSH_VERSION_MICRO],
    }
  - { file: include/libssh/libssh.h, macros: [LIBSSH_VERSION_MAJOR, LIBSSH_VERSION_MINOR, LIBSSH_VERSION_MICRO] }
  - { file: CMakeLists.txt, pattern: '^project\(libssh VERSION ([\d.]+)' }
