# The tags that are left out point at other versions' code.
repositories:
  - url: https://github.com/pnggroup/libpng
    tags: '^(?:v(?!1\.3\.|1\.5\.[38]$|1\.6\.20$)|libpng-)(1\.\d\.\d+)(?:-signed)?$'
products: [libpng:libpng, greg_roelofs:libpng, png_reference_library:libpng, greg_roelofs:libpng3]
aliases: [libpng-proto]
exclude: [contrib/, scripts/, projects/, ci/, example.c, pngtest.c]
version:
  - { file: png.h, macro: PNG_LIBPNG_VER_STRING }
