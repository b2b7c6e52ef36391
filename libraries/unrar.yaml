# Advisories call the source of RAR 6.12 either 6.12 or 6.1.7. It is 6.1 here, which is past neither.
repositories:
  - url: https://github.com/pmachapman/unrar
purl: pkg:generic/unrar
products: [rarlab:unrar]
aliases: [libunrar]
version:
  - { file: version.hpp, pattern: 'RARVER_MAJOR\s+(\d+)\s+#define RARVER_MINOR\s+(\d)?\d\b' }
