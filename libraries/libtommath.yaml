repositories:
  - url: https://github.com/libtom/libtommath
    tags: '^v?(0\.[3-9][\d.]+|[1-9][\d.]+)$'
products: [libtom:libtommath]
exclude: ["/*/"]
version:
  - { file: makefile_include.mk, pattern: '^VERSION=(\d[\d.]{1,12})[^]{0,5000}tommath' }
  - { file: makefile.include, pattern: '^VERSION=(\d[\d.]{1,12})[^]{0,5000}tommath' }
  - { file: makefile, pattern: '^VERSION=(\d[\d.]{1,12})[^]{0,5000}tommath' }
  - { file: CMakeLists.txt, pattern: '^project\(libtommath\s+VERSION ([\d.]+)' }
