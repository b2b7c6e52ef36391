repositories:
  # An odd minor number marks a development snapshot.
  - url: https://github.com/qnx-ports/pixman
    tags: '^pixman-(\d+\.\d*[02468]\.\d+)$'
purl: pkg:generic/pixman
products: [pixman:pixman]
exclude: [dither/]
version:
  - { file: pixman/pixman-version.h, macro: PIXMAN_VERSION_STRING }
  - {
      file: configure.ac,
      pattern: 'm4_define\(\[pixman_major\W+(\d+)[^]{0,300}?m4_define\(\[pixman_minor\W+(\d+)[^]{0,300}?m4_define\(\[pixman_micro\W+(\d+)',
    }
  - { file: meson.build, pattern: '^project\(\s*''pixman''[^)]{0,300}?\bversion ?: ''(\d[\d.]*)' }
