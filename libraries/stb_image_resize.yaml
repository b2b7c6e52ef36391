repositories:
  - url: https://github.com/nothings/stb
purl: pkg:github/nothings/stb#stb_image_resize2.h
products: [nothings:stb]
exclude: ["/*", "!/stb_image_resize2.h", "!/stb_image_resize.h"]
version:
  - { file: stb_image_resize2.h, pattern: '^/\* stb_image_resize2? - v(\d\.\d+)' }
  - { file: stb_image_resize.h, pattern: '^/\* stb_image_resize2? - v(\d\.\d+)' }
