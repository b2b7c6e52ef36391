repositories:
  - url: https://github.com/GNOME/libxml2
    tags: '^(?:v|LIBXML2?_|LIBXML(?=2\.))(2[._]\d+[._]\d+)$'
products: [xmlsoft:libxml2, xmlsoft:libxml, libxml2:libxml2]
exclude: ["trio*", "/test*.c", "/run*.c", python/, result/, os400/, macos/, win32/, vms/, VxWorks/, xstc/]
version:
  - { file: include/libxml/xmlversion.h, macro: LIBXML_DOTTED_VERSION }
  - {
      file: configure.ac,
      pattern: 'MAJOR_VERSION\], (\d+)\)\s+m4_define\(\[MINOR_VERSION\], (\d+)\)\s+m4_define\(\[MICRO_VERSION\], (\d+)\)[^]*AC_INIT\(\[libxml2\]',
    }
  - {
      file: configure.ac,
      pattern: '^LIBXML_MAJOR_VERSION=(\d+)\s+LIBXML_MINOR_VERSION=(\d+)\s+LIBXML_MICRO_VERSION=(\d+)',
    }
  - {
      file: configure.in,
      pattern: '^LIBXML_MAJOR_VERSION=(\d+)\s+LIBXML_MINOR_VERSION=(\d+)\s+LIBXML_MICRO_VERSION=(\d+)',
    }
  - { file: VERSION, pattern: '^(2\.\d\d\.\d+)\s*$' }
