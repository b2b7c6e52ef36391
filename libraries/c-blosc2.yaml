repositories:
  - url: https://github.com/Blosc/c-blosc2
    tags: '^v(\d[\d.]*)$'
products: [blosc:c-blosc2, c-blosc2_project:c-blosc2]
aliases: [blosc2]
forkOf: [c-blosc]
exclude: ["/*", "!/blosc/", "!/include/", "!/plugins/", win32/, "plugins/codecs/zfp/*/", "xxhash.*"]
version:
  - { file: include/blosc2.h, macro: BLOSC2_VERSION_STRING }
  - { file: include/blosc2.h, macro: BLOSC_VERSION_STRING }
  - { file: blosc/blosc2.h, macro: BLOSC_VERSION_STRING }
