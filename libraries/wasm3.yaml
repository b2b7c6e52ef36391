repositories:
  - url: https://github.com/wasm3/wasm3
    tags: '^v(\d[\d.]*)$'
products: [wasm3_project:wasm3]
exclude: ["/platforms/", "/source/extra/"]
version:
  - { file: source/wasm3.h, macro: M3_VERSION }
  - { file: source/m3.h, macro: M3_VERSION }
