repositories:
  - url: https://github.com/xiph/opusfile
    tags: '^v(\d[\d.]*)$'
products: [xiph:opusfile]
