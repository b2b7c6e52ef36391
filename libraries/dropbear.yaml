repositories:
  - url: https://github.com/mkj/dropbear
    tags: '^DROPBEAR_(\d[\d.]*)$'
products: [dropbear_ssh_project:dropbear_ssh, dropbear_project:dropbear]
exclude:
  - libtomcrypt/
  - libtommath/
  - scp.c
  - "scpmisc.*"
  - "progressmeter.*"
  - "atomicio.*"
  - "loginrec.*"
  - "sshpty.*"
  - "fake-rfc2553.*"
  - "curve25519*"
  - compat.c
  - sntrup761.c
  - "libcrux*"
version:
  - { file: src/sysoptions.h, macro: DROPBEAR_VERSION }
  - { file: sysoptions.h, macro: DROPBEAR_VERSION }
  - { file: options.h, macro: DROPBEAR_VERSION }
