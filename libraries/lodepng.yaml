repositories:
  - url: https://github.com/lvandeve/lodepng
products: [lodev:lodepng]
exclude: ["*_unittest.cpp", "*_benchmark.cpp", "example_*", pngdetail.cpp]
version:
  - { file: lodepng.h, pattern: '^LodePNG version (\d{8})' }
  - { file: lodepng.cpp, pattern: '^LodePNG version (\d{8})' }
  - { file: lodepng.c, pattern: '^LodePNG version (\d{8})' }
