repositories:
  - url: https://github.com/jemalloc/jemalloc
    tags: '^([3-9][\d.]*)$'
exclude: ["/msvc/", msvc_compat/, hash.h]
version:
  - { file: include/jemalloc/jemalloc.h, pattern: '^#\s*define\s+JEMALLOC_VERSION\s+"([1-9][\d.]*)' }
  - {
      file: ChangeLog,
      pattern: 'github\.com/jemalloc/jemalloc[^]{0,3000}?^\* (\d[\d.]*) \(|canonware\.com/[^\n]*jemalloc[^]{0,3000}?^\* (\d[\d.]*) \(',
    }
