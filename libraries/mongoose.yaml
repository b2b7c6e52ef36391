# Copies take the amalgamation, which repeats src/.
repositories:
  - url: https://github.com/cesanta/mongoose
    tags: '^(\d[\d.]*)$'
products: [cesanta:mongoose, sergey_lyubka:mongoose, valenok:mongoose, cesanta:mongoose_embedded_web_server_library]
exclude: ["/*", "!/mongoose.c", "!/mongoose.h"]
version:
  - { file: mongoose.h, macro: MG_VERSION }
  - { file: mongoose.h, macro: MONGOOSE_VERSION }
  - { file: mongoose.c, macro: MONGOOSE_VERSION }
