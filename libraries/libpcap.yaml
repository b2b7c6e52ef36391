repositories:
  - url: https://github.com/the-tcpdump-group/libpcap
    tags: '^libpcap-([\d.]+)$'
products: [tcpdump:libpcap]
exclude: [missing/, msdos/, Win32/, lbl/, SUNOS4/]
version:
  - { file: config.h, pattern: 'PACKAGE_STRING "(?:lib)?pcap (\d[^"]*)' }
  - { file: VERSION, pattern: '^([01]\.\d+\.\d+)' }
