repositories:
  - url: https://github.com/mm2/Little-CMS
    tags: '^(?:lcms2-|lcms)?(2\.[\d.]+)$'
products: [littlecms:little_cms, littlecms:little_cms_color_engine, littlecms:lcms]
aliases: [little-cms, lcms]
exclude: ["/Projects/", testbed/, xgetopt.c, "/utils/matlab/", cmsmd5.c]
version:
  - { file: include/lcms2.h, pattern: '^#define LCMS_VERSION\s+(\d)(?:0(\d)|([1-9]\d))(?:0|(\d))\b' }
