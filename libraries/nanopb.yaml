repositories:
  - url: https://github.com/nanopb/nanopb
    tags: '^nanopb-([\d.]+)$'
products: [nanopb_project:nanopb]
exclude: ["/*/"]
version:
  - { file: pb.h, pattern: 'define NANOPB_VERSION "?nanopb-([\w.-]+)' }
