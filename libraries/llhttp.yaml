# Only the release/ tags hold the generated parser.
repositories:
  - url: https://github.com/nodejs/llhttp
    tags: '^release/v([\d.]+)$'
products: [llhttp:llhttp]
version:
  - { file: include/llhttp.h, macros: [LLHTTP_VERSION_MAJOR, LLHTTP_VERSION_MINOR, LLHTTP_VERSION_PATCH] }
