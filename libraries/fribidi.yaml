repositories:
  - url: https://github.com/fribidi/fribidi
    tags: '^v?(\d[\d.]*)$'
products: [gnu:fribidi, fribidi:gnu_fribidi]
exclude: ["getopt*", gettext.h, "/gen.tab/"]
version:
  - { file: lib/fribidi-config.h, macro: FRIBIDI_VERSION }
  - {
      file: configure.ac,
      pattern: 'm4_define\(fribidi_major_version\W+(\d+)[^]{0,300}?m4_define\(fribidi_minor_version\W+(\d+)[^]{0,300}?m4_define\(fribidi_micro_version\W+(\d+)',
    }
