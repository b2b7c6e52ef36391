repositories:
  - url: https://github.com/Tencent/rapidjson
    tags: '^v(\d[\d.]*)$'
products: [tencent:rapidjson]
exclude: ["/*", "!/include/", msinttypes/]
version:
  - {
      file: include/rapidjson/rapidjson.h,
      macros: [RAPIDJSON_MAJOR_VERSION, RAPIDJSON_MINOR_VERSION, RAPIDJSON_PATCH_VERSION],
    }
