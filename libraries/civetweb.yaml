repositories:
  - url: https://github.com/civetweb/civetweb
    tags: '^v(\d[\d.]*)$'
products: [civetweb_project:civetweb]
forkOf: [mongoose]
exclude: ["/*", "!/src/", "!/include/", md5.inl, sha1.inl]
version:
  - { file: include/civetweb.h, macro: CIVETWEB_VERSION }
  - { file: src/civetweb.c, macro: CIVETWEB_VERSION }
