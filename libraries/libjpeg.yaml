# The Independent JPEG Group's library, whose releases libjpeg-turbo keeps on a branch.
repositories:
  - url: https://github.com/libjpeg-turbo/libjpeg-turbo
    tags: '^jpeg-((?:[6-9]|\d\d)[a-z]?)$'
purl: pkg:generic/libjpeg
products: [ijg:libjpeg]
aliases: [jpeg, ijg]
exclude: [example.c, ansi2knr.c, ckconfig.c]
version:
  - { file: jversion.h, macro: JVERSION, unless: libjpeg-turbo }
