repositories:
  - url: https://github.com/svaarala/duktape
    tags: '^v(\d[\d.]*)$'
products: [duktape_project:duktape]
exclude: ["/*", "!/src/", "!/src-input/", "!/extras/"]
version:
  - { file: src-input/duktape.h.in, pattern: '^#define DUK_VERSION\s+(\d)(?:0(\d)|([1-9]\d))(?:0(\d)|([1-9]\d))L' }
  - { file: src/duktape.h, pattern: '^#define DUK_VERSION\s+(\d)(?:0(\d)|([1-9]\d))(?:0(\d)|([1-9]\d))L' }
  - { file: src/duk_api_public.h.in, pattern: '^#define DUK_VERSION\s+(\d)(?:0(\d)|([1-9]\d))(?:0(\d)|([1-9]\d))L' }
  - {
      file: src-input/duk_api_public.h.in,
      pattern: '^#define DUK_VERSION\s+(\d)(?:0(\d)|([1-9]\d))(?:0(\d)|([1-9]\d))L',
    }
