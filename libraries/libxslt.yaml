repositories:
  - url: https://github.com/GNOME/libxslt
    tags: '^(?:v|LIBXSLT_)?(1[._]\d+[._]\d+)$'
products: [xmlsoft:libxslt]
exclude: ["/*", "!/libxslt/", "!/libexslt/", "!/xsltproc/", "trio*"]
version:
  - { file: libxslt/xsltconfig.h, macro: LIBXSLT_DOTTED_VERSION }
  - {
      file: configure.ac,
      pattern: 'MAJOR_VERSION\], \[?(\d+)\]?\)\s+m4_define\(\[MINOR_VERSION\], \[?(\d+)\]?\)\s+m4_define\(\[MICRO_VERSION\], \[?(\d+)[^]*AC_INIT\(\[libxslt\]',
    }
  - {
      file: configure.ac,
      pattern: '^LIBXSLT_MAJOR_VERSION=(\d+)\s+LIBXSLT_MINOR_VERSION=(\d+)\s+LIBXSLT_MICRO_VERSION=(\d+)',
    }
  - {
      file: configure.in,
      pattern: '^LIBXSLT_MAJOR_VERSION=(\d+)\s+LIBXSLT_MINOR_VERSION=(\d+)\s+LIBXSLT_MICRO_VERSION=(\d+)',
    }
