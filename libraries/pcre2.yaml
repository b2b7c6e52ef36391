repositories:
  - url: https://github.com/PCRE2Project/pcre2
    tags: '^pcre2-([\d.]+)$'
products: [pcre:pcre2]
aliases: [libpcre2]
exclude: [sljit/, maint/, vms/, "pcre2test*", pcre2demo.c]
version:
  - { file: src/pcre2.h, macros: [PCRE2_MAJOR, PCRE2_MINOR] }
  - { file: src/pcre2.h.generic, macros: [PCRE2_MAJOR, PCRE2_MINOR] }
  - { file: configure.ac, pattern: 'pcre2_major, \[(\d+)\]\)\s+m4_define\(pcre2_minor, \[(\d+)\]\)' }
