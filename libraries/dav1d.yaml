repositories:
  - url: https://github.com/videolan/dav1d
    tags: '^(\d[\d.]*)$'
products: [videolan:dav1d]
exclude: [compat/, "/src/ext/", "/tools/output/md5.c", "/tools/output/xxhash.c"]
version:
  - { file: include/vcs_version.h, macro: DAV1D_VERSION }
  - { file: meson.build, pattern: '^project\(\s*''dav1d''[^)]{0,300}?\bversion ?: ''(\d[\d.]*)' }
