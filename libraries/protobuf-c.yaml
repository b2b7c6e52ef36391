repositories:
  - url: https://github.com/protobuf-c/protobuf-c
    tags: '^v(\d[\d.]*)$'
products: [protobuf-c_project:protobuf-c]
exclude: ["/*", "!/protobuf-c/"]
version:
  - { file: protobuf-c/protobuf-c.h, macro: PROTOBUF_C_VERSION }
