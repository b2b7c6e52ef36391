# What the sources give to a library, and is not about it: CVEs, and the repositories of namesakes. Model-labelled.
brotli: [CVE-2020-36846] # A Perl module's copy
c-ares: [CVE-2022-4415] # systemd
cmark: [https://github.com/github/cmark-gfm]
flac: [CVE-2007-3507] # flac123
freertos-kernel: # The TCP stack and Amazon's libraries
  [
    CVE-2018-16522,
    CVE-2018-16523,
    CVE-2018-16524,
    CVE-2018-16525,
    CVE-2018-16526,
    CVE-2018-16527,
    CVE-2018-16528,
    CVE-2018-16598,
    CVE-2018-16599,
    CVE-2018-16600,
    CVE-2018-16601,
    CVE-2018-16602,
    CVE-2018-16603,
    CVE-2019-13120,
  ]
jasper: [CVE-2017-14232] # FLIF
libjpeg: [https://github.com/thorfdbg/libjpeg, CVE-2020-17541, CVE-2023-2804] # A namesake, and libjpeg-turbo
libsodium: [CVE-2025-15444] # A Perl module's copy
libtiff: [CVE-2010-2598, CVE-2022-34266] # Distributions' own changes
libxml2: [CVE-2008-3538, CVE-2015-6837, CVE-2015-6838] # An id used by mistake, and PHP
miniupnpc: # MiniUPnPd and MiniSSDPd, which share its repository
  [
    CVE-2013-0229,
    CVE-2013-0230,
    CVE-2013-1461,
    CVE-2013-1462,
    CVE-2016-3178,
    CVE-2016-3179,
    CVE-2019-12106,
    CVE-2019-12107,
    CVE-2019-12108,
    CVE-2019-12109,
    CVE-2019-12110,
    CVE-2019-12111,
  ]
openssl: [CVE-2008-0166, CVE-2015-3216] # Distributions' own changes
pcre2: [CVE-2020-8002] # virglrenderer
sqlite: [CVE-2008-6589, CVE-2008-6590, CVE-2008-6592, CVE-2008-6593, CVE-2022-3034] # LightNEasy, and Thunderbird
zlib: [CVE-2023-6992, CVE-2026-3381, CVE-2023-45853, CVE-2026-22184] # A fork, a Perl module's copy, and two in contrib/
