repositories:
  - url: https://github.com/nothings/stb
purl: pkg:github/nothings/stb#stb_image_write.h
products: [nothings:stb_image_write.h, nothings:stb]
exclude: ["/*", "!/stb_image_write.h"]
version:
  - { file: stb_image_write.h, pattern: '^/\* stb(?:_image_write|iw)[- ]+v?(\d\.\d+)' }
