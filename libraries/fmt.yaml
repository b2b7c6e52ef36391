repositories:
  - url: https://github.com/fmtlib/fmt
    tags: '^v?(\d[\d.]*)$'
products: [fmt:fmt]
aliases: [libfmt]
exclude: ["/gmock/", "/gtest/"]
version:
  - { file: include/fmt/base.h, pattern: '^#\s*define FMT_VERSION\s+(\d+)(?:0(\d)|([1-9]\d))(?:0(\d)|([1-9]\d))\b' }
  - { file: include/fmt/core.h, pattern: '^#\s*define FMT_VERSION\s+(\d+)(?:0(\d)|([1-9]\d))(?:0(\d)|([1-9]\d))\b' }
  - { file: include/fmt/format.h, pattern: '^#\s*define FMT_VERSION\s+(\d+)(?:0(\d)|([1-9]\d))(?:0(\d)|([1-9]\d))\b' }
  - { file: fmt/format.h, pattern: '^#\s*define FMT_VERSION\s+(\d+)(?:0(\d)|([1-9]\d))(?:0(\d)|([1-9]\d))\b' }
