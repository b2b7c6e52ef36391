repositories:
  - url: https://github.com/dbry/WavPack
    tags: '^(\d[\d.]*)$'
products: [wavpack:wavpack, wavpack_project:wavpack]
exclude: ["/audition/", "/winamp/", "/xmms/", "md5.*", "win32_unicode_support.*"]
version:
  - { file: src/wavpack_version.h, macro: LIBWAVPACK_VERSION_STRING }
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?wavpack\]?,\s*\[?(\d[\w.-]*)' }
