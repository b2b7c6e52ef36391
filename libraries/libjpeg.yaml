# The Independent JPEG Group's library. The repository of libjpeg-turbo has its tags too, but also that fork's fixes.
repositories:
  - url: https://github.com/libjpeg-turbo/ijg
    tags: '^jpeg-((?:[6-9]|\d\d)[a-z]?)$'
purl: pkg:generic/libjpeg
products: [ijg:libjpeg]
aliases: [jpeg, ijg]
exclude: [example.c, ansi2knr.c, ckconfig.c]
version:
  - { file: jversion.h, macro: JVERSION, unless: libjpeg-turbo }
