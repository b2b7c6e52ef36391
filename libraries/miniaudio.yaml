repositories:
  - url: https://github.com/mackron/miniaudio
    tags: '^(\d[\d.]*)$'
  # The early releases have no tags.
  - url: https://github.com/mackron/miniaudio
products: [mackron:miniaudio]
exclude: ["/extras/", "/tools/", "/research/"]
version:
  - { file: miniaudio.h, macros: [MA_VERSION_MAJOR, MA_VERSION_MINOR, MA_VERSION_REVISION] }
