repositories:
  - url: https://github.com/gnutls/libtasn1
    tags: '^(?:libtasn1[_-]|v)(\d[\d._]*)$'
purl: pkg:generic/libtasn1
products: [gnu:libtasn1, gnu:gnutls_libtasn1, free_software_foundation_inc.:libtasn1]
exclude: [gl/, gllib/, "/windows/", "/msvc/", "/build-aux/", ASN1.c]
version:
  - { file: lib/includes/libtasn1.h, macro: ASN1_VERSION }
  - { file: lib/libtasn1.h, macro: ASN1_VERSION }
  - { file: lib/libtasn1.h, macro: LIBTASN1_VERSION }
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?(?:GNU )?[Ll]ibtasn1\]?,\s*\[?(\d[\w.-]*)' }
  - { file: configure.in, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?(?:GNU )?[Ll]ibtasn1\]?,\s*\[?(\d[\w.-]*)' }
