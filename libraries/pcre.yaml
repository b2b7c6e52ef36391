repositories:
  - url: https://github.com/PCRE2Project/pcre1
products: [pcre:pcre, pcre:perl-compatible_regular_expression_library, pcre:perl_compatible_regular_expression_library]
aliases: [libpcre, pcre1]
exclude: [sljit/, maint/, pcretest.c, pcredemo.c]
version:
  - { file: pcre.h, pattern: 'define PCRE_MAJOR\s+(\d+)\s+#define PCRE_MINOR\s+(\d+)' }
  - {
      file: configure.ac,
      pattern: 'pcre_major, \[(\d+)\]\)\s+m4_define\(pcre_minor, \[(\d+)\]\)\s+m4_define\(pcre_prerelease, \[\]\)',
    }
  - { file: configure.ac, pattern: '^PCRE_MAJOR=(\d+)\s+PCRE_MINOR=(\d+)' }
  - { file: configure.in, pattern: '^PCRE_MAJOR=(\d+)\s+PCRE_MINOR=(\d+)' }
