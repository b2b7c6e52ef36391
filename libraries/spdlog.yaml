repositories:
  - url: https://github.com/gabime/spdlog
    tags: '^v(\d[\d.]*)$'
products: [gabime:spdlog]
exclude: [bundled/, "/src/fmt.cpp", bundled_fmtlib_format.cpp]
version:
  - { file: include/spdlog/version.h, macros: [SPDLOG_VER_MAJOR, SPDLOG_VER_MINOR, SPDLOG_VER_PATCH] }
  - { file: include/spdlog/spdlog.h, macro: SPDLOG_VERSION }
  - { file: include/spdlog/common.h, macro: SPDLOG_VERSION }
