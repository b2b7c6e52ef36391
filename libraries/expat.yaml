repositories:
  - url: https://github.com/libexpat/libexpat
    tags: '^R_(\d+_\d+_\d+)$'
    root: expat
products: [libexpat_project:libexpat, james_clark:expat, libexpat:expat]
aliases: [libexpat]
exclude: ["/*", "!/lib/", "!/xmlwf/", siphash.h]
version:
  - { file: lib/expat.h, macros: [XML_MAJOR_VERSION, XML_MINOR_VERSION, XML_MICRO_VERSION] }
