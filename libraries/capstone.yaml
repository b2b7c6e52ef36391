repositories:
  - url: https://github.com/capstone-engine/capstone
    tags: '^(\d[\d.]*)$'
products: [capstone-engine:capstone]
exclude: ["/bindings/", "/contrib/", "/suite/", "/msvc/", "/windows/", "/windowsce/", "/xcode/", "*.inc", "getopt.*"]
version:
  - {
      file: include/capstone/capstone.h,
      pattern: '^#define CS_API_MAJOR (\d+)\s+#define CS_API_MINOR (\d+)(?:[^]{0,3000}?^#define CS_VERSION_EXTRA (\d+))',
    }
  - {
      file: include/capstone.h,
      pattern: '^#define CS_API_MAJOR (\d+)\s+#define CS_API_MINOR (\d+)(?:[^]{0,3000}?^#define CS_VERSION_EXTRA (\d+))',
    }
  - {
      file: pkgconfig.mk,
      pattern: 'Capstone[^]{0,3000}?^PKG_MAJOR = (\d+)[^]{0,300}?^PKG_MINOR = (\d+)[^]{0,300}?^PKG_EXTRA = (\d+)',
    }
