repositories:
  - url: https://github.com/benhoyt/inih
    tags: '^r(\d+)$'
products: [inih_project:inih]
aliases: [libinih]
version:
  - { file: meson.build, pattern: '^project\(\s*''inih''[^)]{0,300}?\bversion ?: ''(\d[\d.]*)' }
