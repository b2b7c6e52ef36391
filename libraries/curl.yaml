repositories:
  - url: https://github.com/curl/curl
    tags: '^curl-([78]_\d+(?:_\d+)?)$'
products: [haxx:curl, haxx:libcurl, curl:curl, curl:libcurl, daniel_stenberg:curl, libcurl:libcurl]
aliases: [libcurl]
exclude: ["/*", "!/lib/", "!/src/", "!/include/"]
version:
  - { file: include/curl/curlver.h, macro: LIBCURL_VERSION }
  - { file: include/curl/curl.h, macro: LIBCURL_VERSION }
