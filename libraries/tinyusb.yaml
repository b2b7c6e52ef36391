repositories:
  - url: https://github.com/hathach/tinyusb
    tags: '^(\d[\d.]*)$'
products: [tinyusb:tinyusb]
exclude: ["/*", "!/src/"]
version:
  - { file: src/tusb_option.h, macros: [TUSB_VERSION_MAJOR, TUSB_VERSION_MINOR, TUSB_VERSION_REVISION] }
