repositories:
  - url: https://github.com/nothings/stb
purl: pkg:github/nothings/stb#stb_vorbis.c
products: [nothings:stb_vorbis.c, stb_vorbis_project:stb_vorbis, nothings:stb, stb_project:stb]
exclude: ["/*", "!/stb_vorbis.c"]
version:
  - { file: stb_vorbis.c, pattern: '^// Ogg Vorbis (?:I )?audio decoder -+ (?:v|version )(\d\.\d+)' }
