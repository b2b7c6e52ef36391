repositories:
  # The betas and candidates of 1.2 were its releases for years.
  - url: https://github.com/xiph/speex
    tags: '^[Ss]peex-(\d[\d.]*(?:(?<=1\.2)(?:beta|rc)\d)?)$'
products: [xiph:speex]
exclude:
  [
    "getopt*",
    "/contrib/",
    "/speexclient/",
    "/symbian/",
    "/ti/",
    "/tmv/",
    "/win32/",
    "preprocess*.*",
    mdf.c,
    jitter.c,
    "resample*.*",
    "filterbank.*",
    buffer.c,
    scal.c,
    "fftwrap.*",
    "kiss_fft*",
    _kiss_fft_guts.h,
    "smallft.*",
  ]
version:
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?speex\]?,\s*\[?(\d[\w.-]*)' }
  - { file: configure.ac, pattern: '^SPEEX_VERSION="(\d[\w.]*)' }
  - { file: libspeex/arch.h, macro: SPEEX_VERSION }
  - { file: libspeex/misc.h, macro: SPEEX_VERSION }
  - {
      file: configure.ac,
      pattern: 'SPEEX_MAJOR_VERSION\W+(\d+)[^]{0,300}?SPEEX_MINOR_VERSION\W+(\d+)[^]{0,300}?SPEEX_MICRO_VERSION\W+(\d+)',
    }
  - {
      file: configure.in,
      pattern: 'SPEEX_MAJOR_VERSION\W+(\d+)[^]{0,300}?SPEEX_MINOR_VERSION\W+(\d+)[^]{0,300}?SPEEX_MICRO_VERSION\W+(\d+)',
    }
