repositories:
  - url: https://github.com/PortAudio/portaudio
    tags: '^(?:v(\d[\d.]*)|pa_stable_v(19)0(\d)0(\d)_\d+)$'
aliases: [portaudio-v19]
exclude: ["/bindings/", "/qa/", mingw-include/]
version:
  - { file: src/common/pa_front.c, macros: [paVersionMajor, paVersionMinor, paVersionSubMinor] }
