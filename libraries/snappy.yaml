repositories:
  - url: https://github.com/google/snappy
    tags: '^(\d[\d.]*)$'
products: [google:snappy]
exclude: ["snappy_*"]
version:
  - { file: snappy-stubs-public.h, macros: [SNAPPY_MAJOR, SNAPPY_MINOR, SNAPPY_PATCHLEVEL] }
  - { file: CMakeLists.txt, pattern: '^project\s*\(\s*Snappy\b[^)]*?VERSION\s+"?(\d[\d.]*)' }
  - {
      file: configure.ac,
      pattern: 'snappy_major\], \[(\d+)\]\)\s+m4_define\(\[snappy_minor\], \[(\d+)\]\)\s+m4_define\(\[snappy_patchlevel\], \[(\d+)',
    }
