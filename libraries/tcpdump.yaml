repositories:
  - url: https://github.com/the-tcpdump-group/tcpdump
    tags: '^tcpdump-([\d.]+)$'
products: [tcpdump:tcpdump, lbl:tcpdump]
exclude: [missing/, win32/, lbl/]
version:
  - { file: config.h, pattern: 'PACKAGE_STRING "tcpdump (\d[^"]*)' }
  - { file: VERSION, pattern: '^([34]\.\d+\.\d+)' }
