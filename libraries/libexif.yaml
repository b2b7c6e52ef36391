repositories:
  - url: https://github.com/libexif/libexif
    tags: '^(?:v(\d[\d.]*)|libexif-(\d[\d_]*)-release)$'
products: [libexif_project:libexif, libexif:libexif]
exclude: ["/contrib/", "/aolserver/", "/libjpeg/"]
version:
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?(?:EXIF library|libexif)\]?,\s*\[?(\d[\w.-]*)' }
  - { file: configure.in, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?(?:EXIF library|libexif)\]?,\s*\[?(\d[\w.-]*)' }
