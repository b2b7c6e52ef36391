repositories:
  # The tags before 4.0.0 are QEMU's.
  - url: https://github.com/qemu/libslirp
    tags: '^v(4\.[\d.]*)$'
purl: pkg:generic/libslirp
products: [libslirp_project:libslirp]
version:
  - { file: src/libslirp-version.h, macros: [SLIRP_MAJOR_VERSION, SLIRP_MINOR_VERSION, SLIRP_MICRO_VERSION] }
  - { file: meson.build, pattern: '^project\(\s*''(?:lib)?slirp''[^)]{0,300}?\bversion ?: ''(\d[\d.]*)' }
  - {
      file: Makefile,
      pattern: '^SLIRP_MAJOR_VERSION\W+(\d+)[^]{0,300}?^SLIRP_MINOR_VERSION\W+(\d+)[^]{0,300}?^SLIRP_MICRO_VERSION\W+(\d+)',
    }
