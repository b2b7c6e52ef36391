repositories:
  - url: https://github.com/JuliaStrings/utf8proc
    tags: '^v(\d[\d.]*)$'
exclude: ["/pgsql/", "/ruby/", utf8proc_data.c]
version:
  - { file: utf8proc.h, macros: [UTF8PROC_VERSION_MAJOR, UTF8PROC_VERSION_MINOR, UTF8PROC_VERSION_PATCH] }
