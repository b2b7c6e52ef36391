repositories:
  - url: https://github.com/libgit2/libgit2
    tags: '^v(\d[\d.]*)$'
products: [libgit2:libgit2, libgit2_project:libgit2]
exclude:
  [
    "/script/",
    xdiff/,
    sha1dc/,
    rfc6234/,
    block-sha1/,
    "/src/ppc/",
    khash.h,
    "wildmatch.*",
    "fnmatch.*",
    "hash_generic.*",
    generic.c,
  ]
version:
  - { file: include/git2/version.h, macro: LIBGIT2_VERSION }
  - { file: include/git2.h, macro: LIBGIT2_VERSION }
