# The LZMA SDK is a part of it, with the same version numbers.
repositories:
  - url: https://github.com/ip7z/7zip
    tags: '^(\d[\d.]*)$'
  - url: https://github.com/kornelski/7z
    tags: '^((?:4\.6\d|9\.\d+|[1-9]\d\.\d+))$'
products: [7-zip:7-zip, 7-zip:7zip, 7-zip:p7zip, igor_pavlov:7-zip]
aliases: [7zip, p7zip, lzma-sdk]
exclude: [CPP/7zip/UI/FileManager/, CPP/7zip/UI/Far/, CPP/7zip/UI/Explorer/, CPP/7zip/UI/GUI/, CPP/Windows/Control/]
version:
  - { file: C/7zVersion.h, macro: MY_VERSION_NUMBERS }
  - { file: C/7zVersion.h, macro: MY_VERSION }
