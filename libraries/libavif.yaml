repositories:
  - url: https://github.com/AOMediaCodec/libavif
    tags: '^v(\d[\d.]*)$'
products: [aomedia:libavif]
exclude: ["/ext/", "/contrib/", "/android_jni/", "iccjpeg.*"]
version:
  - { file: include/avif/avif.h, macros: [AVIF_VERSION_MAJOR, AVIF_VERSION_MINOR, AVIF_VERSION_PATCH] }
