repositories:
  - url: https://github.com/jerryscript-project/jerryscript
    tags: '^v(\d[\d.]*)$'
products: [jerryscript:jerryscript]
exclude: ["/targets/", "/tools/", "/jerry-math/", "/jerry-libm/", "/jerry-libc/"]
version:
  - {
      file: jerry-core/include/jerryscript.h,
      macros: [JERRY_API_MAJOR_VERSION, JERRY_API_MINOR_VERSION, JERRY_API_PATCH_VERSION],
    }
  - {
      file: jerry-core/include/jerryscript-core.h,
      macros: [JERRY_API_MAJOR_VERSION, JERRY_API_MINOR_VERSION, JERRY_API_PATCH_VERSION],
    }
  - { file: jerry-core/include/jerryscript-core.h, macros: [JERRY_API_MAJOR_VERSION, JERRY_API_MINOR_VERSION] }
  - { file: jerry-core/jerry-api.h, macros: [JERRY_API_MAJOR_VERSION, JERRY_API_MINOR_VERSION] }
