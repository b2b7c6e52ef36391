repositories:
  - url: https://github.com/syoyo/tinyexr
    tags: '^v(\d[\d.]*)$'
products: [tinyexr_project:tinyexr]
exclude: ["/experimental/"]
