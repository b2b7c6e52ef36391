repositories:
  # For years 1.2rc3 was its only release.
  - url: https://github.com/xiph/speexdsp
    tags: '^SpeexDSP-(\d[\d.]*(?:rc\d)?)$'
exclude: ["/symbian/", "/ti/", "/tmv/", "/win32/", "test*.c", "kiss_fft*", _kiss_fft_guts.h, "smallft.*"]
version:
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?speexdsp\]?,\s*\[?(\d[\w.-]*)' }
