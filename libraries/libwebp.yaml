repositories:
  - url: https://github.com/webmproject/libwebp
    tags: '^v(\d[\d.]*)$'
products: [webmproject:libwebp]
aliases: [webp]
exclude: [swig/]
version:
  - { file: src/dec/vp8i_dec.h, macros: [DEC_MAJ_VERSION, DEC_MIN_VERSION, DEC_REV_VERSION] }
  - { file: src/dec/vp8i.h, macros: [DEC_MAJ_VERSION, DEC_MIN_VERSION, DEC_REV_VERSION] }
  - { file: src/enc/vp8i_enc.h, macros: [ENC_MAJ_VERSION, ENC_MIN_VERSION, ENC_REV_VERSION] }
  - { file: src/enc/vp8enci.h, macros: [ENC_MAJ_VERSION, ENC_MIN_VERSION, ENC_REV_VERSION] }
  - { file: configure.ac, pattern: '^AC_INIT\(\[?libwebp\]?,\s*\[?(\d[\w.-]*)' }
