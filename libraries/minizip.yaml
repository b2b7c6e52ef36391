# Numbered by the release of zlib that it came with: its own number has stood at 1.1 since 2010.
repositories:
  - url: https://github.com/madler/zlib
    tags: '^v(1\.(?:1\.[2-9]|[2-9])[\d.]*)$'
    root: contrib/minizip
purl: pkg:generic/minizip
products: [minizip_project:minizip, zlib:minizip, madler:minizip]
forkOf: [zlib]
