repositories:
  - url: https://github.com/littlefs-project/littlefs
    tags: '^v(\d[\d.]*)$'
exclude: ["/runners/", "/emubd/", "/bd/"]
