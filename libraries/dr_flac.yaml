repositories:
  - url: https://github.com/mackron/dr_libs
    tags: '^flac-(\d[\d.]*)$'
  # The early releases have no tags.
  - url: https://github.com/mackron/dr_libs
purl: pkg:generic/dr_flac
exclude: ["/*", "!/dr_flac.h"]
version:
  - { file: dr_flac.h, macros: [DRFLAC_VERSION_MAJOR, DRFLAC_VERSION_MINOR, DRFLAC_VERSION_REVISION] }
  - { file: dr_flac.h, pattern: 'dr_flac - v(\d+\.\d[\d.]*[a-z]?) - ' }
