repositories:
  - url: https://github.com/microsoft/mimalloc
    tags: '^v(\d[\d.]*)$'
exclude: ["/ide/"]
version:
  - {
      file: include/mimalloc.h,
      pattern: '^#define MI_MALLOC_VERSION (?!100\b)(\d)(?:(?:0(\d)|([1-9]\d))(?:0(\d)|([1-9]\d))|(\d)(?:0(\d)|([1-9]\d))|(\d)(\d))\b',
    }
