repositories:
  - url: https://github.com/webmproject/libvpx
    tags: '^v(\d[\d.]*)$'
products: [webmproject:libvpx, chromium:libvpx]
exclude: ["md5_utils.*", "/build/", "/tools/", "/libmkv/", "/nestegg/", example_xma.c, loongson_intrinsics.h]
version:
  - { file: vpx_version.h, pattern: '^#define VERSION_STRING_NOSP\s+"v(\d[\d.]*)' }
  - { file: CHANGELOG, pattern: '^20\d\d-\d\d-\d\d v(\d[\d.]*)\s(?=[^]{0,20000}?\b[Vv][Pp][89]\b)' }
