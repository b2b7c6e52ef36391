repositories:
  - url: https://github.com/nodejs/http-parser
    tags: '^v([12][\d.]*)$'
products: [nodejs:http-parser]
aliases: [http_parser]
exclude: ["/*", "!/http_parser.*"]
version:
  - {
      file: http_parser.h,
      pattern: 'PARSER_VERSION_MAJOR (\d+)\s+#define \w+_MINOR (\d+)(?:\s+#define \w+_PATCH (\d+))?',
    }
