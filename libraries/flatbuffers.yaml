repositories:
  - url: https://github.com/google/flatbuffers
    tags: '^v?(\d[\d.]*)$'
products: [google:flatbuffers]
exclude: ["/*", "!/include/", "!/src/", "*_generated.h"]
version:
  - {
      file: include/flatbuffers/base.h,
      macros: [FLATBUFFERS_VERSION_MAJOR, FLATBUFFERS_VERSION_MINOR, FLATBUFFERS_VERSION_REVISION],
    }
  - {
      file: include/flatbuffers/flatbuffers.h,
      pattern: 'FLATBUFFERS_VERSION_MAJOR (1)\s+#define FLATBUFFERS_VERSION_MINOR ([5-9])\s+#define FLATBUFFERS_VERSION_REVISION (\d+)',
    }
