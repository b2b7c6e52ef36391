repositories:
  - url: https://github.com/nothings/stb
purl: pkg:github/nothings/stb#stb_image.h
products: [nothings:stb_image.h, stb_project:stb, nothings:stb, nothings:stb_image]
aliases: [stbi]
exclude: ["/*", "!/stb_image.h", "!/stb_image.c"]
version:
  - { file: stb_image.h, pattern: '^/\* stb(?:_image|i)[- ]+v?(\d\.\d+)' }
  - { file: stb_image.c, pattern: '^/\* stb(?:_image|i)[- ]+v?(\d\.\d+)' }
