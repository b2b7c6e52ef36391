repositories:
  - url: https://github.com/libusb/libusb
    tags: '^v(1\.[\d.]+)$'
products: [libusb:libusb]
aliases: [libusb1]
exclude: ["/*", "!/libusb/"]
version:
  - { file: libusb/version.h, macros: [LIBUSB_MAJOR, LIBUSB_MINOR, LIBUSB_MICRO] }
  - { file: configure.ac, pattern: '^AC_INIT\(\[?libusb\]?,\s*\[?(\d[\w.-]*)' }
