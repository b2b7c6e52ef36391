repositories:
  - url: https://github.com/enki/libev
  - url: https://github.com/socketry/nio4r
    root: ext/libev
purl: pkg:generic/libev
exclude: [event.c, event.h, event_compat.h, "evdns.*", import_libevent]
version:
  - { file: ev.h, pattern: 'define EV_VERSION_MAJOR (\d+)\s+#define EV_VERSION_MINOR (\d+)' }
