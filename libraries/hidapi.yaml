repositories:
  # For years 0.8.0-rc1 was its newest release.
  - url: https://github.com/libusb/hidapi
    tags: '^hidapi-(\d[\d.]*|0\.8\.0-rc1)$'
exclude: ["/testgui/", pp_data_dump/]
version:
  - { file: hidapi/hidapi.h, macros: [HID_API_VERSION_MAJOR, HID_API_VERSION_MINOR, HID_API_VERSION_PATCH] }
