repositories:
  - url: https://github.com/xiph/opus
    tags: '^v(\d[\d.]*)$'
products: [opus-codec:opus]
aliases: [libopus]
exclude: ["/dnn/torch/", "/dnn/training_tf2/", dump_modes/, "static_modes_*"]
version:
  - { file: configure.ac, pattern: '^OPUS_MAJOR_VERSION=(\d+)\s+OPUS_MINOR_VERSION=(\d+)\s+OPUS_MICRO_VERSION=(\d+)' }
