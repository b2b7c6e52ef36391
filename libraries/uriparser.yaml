repositories:
  - url: https://github.com/uriparser/uriparser
    tags: '^uriparser-([\d.]+)$'
products: [uriparser_project:uriparser]
exclude: [tool/]
version:
  - { file: include/uriparser/UriBase.h, macros: [URI_VER_MAJOR, URI_VER_MINOR, URI_VER_RELEASE] }
