repositories:
  - url: https://github.com/kkos/oniguruma
    tags: '^v(\d[\d.]*)$'
  # Has the releases before 5.9.6.
  - url: https://github.com/k-takata/Onigmo
    tags: '^Oniguruma-(\d[\d.]*)$'
products: [oniguruma_project:oniguruma]
aliases: [onig]
exclude:
  [
    "/harnesses/",
    "/tis-ci/",
    "/windows/",
    "/win32/",
    "/contributed/",
    testc.c,
    testu.c,
    unicode-7.0/,
    "*_data*.c",
    "*_key.c",
    "*_prop.c",
  ]
version:
  - {
      file: src/oniguruma.h,
      macros: [ONIGURUMA_VERSION_MAJOR, ONIGURUMA_VERSION_MINOR, ONIGURUMA_VERSION_TEENY],
      unless: Onigmo,
    }
  - {
      file: oniguruma.h,
      macros: [ONIGURUMA_VERSION_MAJOR, ONIGURUMA_VERSION_MINOR, ONIGURUMA_VERSION_TEENY],
      unless: Onigmo,
    }
