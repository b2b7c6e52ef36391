repositories:
  - url: https://github.com/mackron/dr_libs
    tags: '^wav-(\d[\d.]*)$'
  # The early releases have no tags.
  - url: https://github.com/mackron/dr_libs
purl: pkg:generic/dr_wav
exclude: ["/*", "!/dr_wav.h"]
version:
  - { file: dr_wav.h, macros: [DRWAV_VERSION_MAJOR, DRWAV_VERSION_MINOR, DRWAV_VERSION_REVISION] }
  - { file: dr_wav.h, pattern: 'dr_wav - v(\d+\.\d[\d.]*[a-z]?) - ' }
