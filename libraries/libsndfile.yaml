repositories:
  - url: https://github.com/libsndfile/libsndfile
    tags: '^v?(\d[\d.]*)$'
products: [libsndfile_project:libsndfile, mega-nerd:libsndfile]
aliases: [libsndfile1]
exclude: ["/Octave/", "/Win32/", "/src/GSM610/", "/src/G72x/", "test_*"]
version:
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libsndfile\]?,\s*\[?(\d[\w.-]*)' }
  - { file: CMakeLists.txt, pattern: '^(?:project|PROJECT) ?\(\s*libsndfile\s[^)]{0,300}?VERSION "?(\d[\d.]*)' }
