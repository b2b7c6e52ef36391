repositories:
  - url: https://github.com/OSGeo/shapelib
    tags: '^v(\d[\d.]*)$'
products: [osgeo:shapelib]
version:
  - { file: shapefil.h, macros: [SHAPELIB_VERSION_MAJOR, SHAPELIB_VERSION_MINOR, SHAPELIB_VERSION_MICRO] }
  - { file: CMakeLists.txt, pattern: '^set ?\(shp_VERSION (\d[\d.]*)' }
