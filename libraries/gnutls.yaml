repositories:
  - url: https://github.com/gnutls/gnutls
    tags: '^(?:gnutls_)?(3[._]\d+[._][\d_]+)$'
products: [gnu:gnutls]
exclude:
  - "/*"
  - "!/lib/"
  - "!/libdane/"
  - minitasn1/
  - gl/
  - unistring/
  - backport/
  - inih/
  - accelerated/
  - lib/nettle/gost/
  - lib/nettle/ecc/
version:
  - { file: lib/includes/gnutls/gnutls.h, macro: GNUTLS_VERSION }
  - { file: configure.ac, pattern: '^AC_INIT\(\[?GnuTLS\]?,\s*\[?(\d[\w.-]*)' }
