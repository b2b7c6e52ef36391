repositories:
  - url: https://github.com/mackron/dr_libs
    tags: '^mp3-(\d[\d.]*)$'
  # The early releases have no tags.
  - url: https://github.com/mackron/dr_libs
purl: pkg:generic/dr_mp3
exclude: ["/*", "!/dr_mp3.h"]
version:
  - { file: dr_mp3.h, macros: [DRMP3_VERSION_MAJOR, DRMP3_VERSION_MINOR, DRMP3_VERSION_REVISION] }
  - { file: dr_mp3.h, pattern: 'dr_mp3 - v(\d+\.\d[\d.]*[a-z]?) - ' }
