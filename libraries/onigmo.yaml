repositories:
  - url: https://github.com/k-takata/Onigmo
    tags: '^Onigmo-(6[\d.]*|5\.1\d\.\d+)$'
products: [k-takata:onigmo]
forkOf: [oniguruma]
exclude: ["/win32/", testc.c, testu.c, "/enc/jis/", "/enc/unicode/"]
version:
  - { file: onigmo.h, macros: [ONIGMO_VERSION_MAJOR, ONIGMO_VERSION_MINOR, ONIGMO_VERSION_TEENY] }
  - {
      file: oniguruma.h,
      pattern: 'ONIGURUMA_VERSION_MAJOR\s+(5)\s+#define ONIGURUMA_VERSION_MINOR\s+(1\d)\s+#define ONIGURUMA_VERSION_TEENY\s+(\d+)',
    }
