repositories:
  - url: https://github.com/michaelrsweet/mxml
    tags: '^(?:v|release-)([2-9][\d.]*)$'
products: [mini-xml_project:mini-xml, msweet:mini-xml]
aliases: [libmxml, mini-xml]
exclude: [testmxml.c, vcnet/, xcode/, vcnet2005/, "zipc.*", "mmd.*"]
version:
  - { file: config.h, macro: MXML_VERSION }
  - { file: configure.ac, pattern: '^AC_INIT\(\[?Mini-XML\]?,\s*\[?(\d[\w.-]*)' }
  - { file: configure.ac, pattern: '^VERSION="?(\d[\d.]*)[^]*Mini-XML' }
  - { file: configure.in, pattern: '^VERSION="?(\d[\d.]*)[^]*Mini-XML' }
