repositories:
  - url: https://github.com/kmackay/micro-ecc
    tags: '^v(\d[\d.]*)$'
products: [micro-ecc_project:micro-ecc]
exclude: ["asm_*_mult_square*.inc"]
