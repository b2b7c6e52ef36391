repositories:
  - url: https://github.com/nothings/stb
purl: pkg:github/nothings/stb#stb_truetype.h
products: [nothings:stb_truetype.h, nothings:stb]
exclude: ["/*", "!/stb_truetype.h"]
version:
  - { file: stb_truetype.h, pattern: '^// stb_truetype\.h - v(\d\.\d+)' }
