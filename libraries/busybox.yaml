repositories:
  - url: https://github.com/vda-linux/busybox_mirror
    tags: '^(1_\d+_\d+)$'
purl: pkg:generic/busybox
products: [busybox:busybox, rob_landley:busybox]
exclude:
  - scripts/
  - old_e2fsprogs/
  - archival/libarchive/bz/
  - archival/bz/
  - unxz/
  - "lzo1x_*"
  - liblzo.h
  - "tls_pstm*"
  - "ssl_helper*/"
version:
  - { file: include/autoconf.h, macro: BB_VER }
  - { file: Makefile, pattern: '^VERSION = (1)\s+PATCHLEVEL = (\d+)\s+SUBLEVEL = (\d+)\s+EXTRAVERSION =[^]*?busybox' }
  - {
      file: Rules.mak,
      pattern: '^PROG\s*:= busybox\s+MAJOR_VERSION\s*:=\s*(\d+)\s+MINOR_VERSION\s*:=\s*(\d+)\s+SUBLEVEL_VERSION\s*:=\s*(\d+)',
    }
  - { file: Rules.mak, pattern: '^PROG\s*:= busybox\s+VERSION\s*:= ([\d.]+)' }
