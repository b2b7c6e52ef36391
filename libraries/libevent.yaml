repositories:
  - url: https://github.com/libevent/libevent
    tags: '^release-(\d[\d.]*[a-e]?)(?:-stable)?$'
products: [libevent_project:libevent, niels_provos:libevent]
exclude: [compat/, "getopt*", WIN32-Code/tree.h, arc4random.c, strlcpy.c, "sha1.*"]
version:
  - { file: include/event2/event-config.h, macro: EVENT__VERSION }
  - { file: configure.ac, pattern: '^AC_INIT\(\[?libevent\]?,\s*\[?(\d[\w.-]*)' }
  - { file: configure.ac, pattern: '^AM_INIT_AUTOMAKE\(libevent,\s*(\d[\w.-]*)' }
  - { file: configure.in, pattern: '^AM_INIT_AUTOMAKE\(libevent,\s*(\d[\w.-]*)' }
