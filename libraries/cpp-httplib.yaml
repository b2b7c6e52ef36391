repositories:
  - url: https://github.com/yhirose/cpp-httplib
    tags: '^v(\d[\d.]*)$'
products: [yhirose:cpp-httplib, cpp-httplib_project:cpp-httplib]
exclude: ["/*", "!/httplib.h"]
version:
  - { file: httplib.h, macro: CPPHTTPLIB_VERSION }
