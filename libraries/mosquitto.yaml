repositories:
  - url: https://github.com/eclipse-mosquitto/mosquitto
    tags: '^v(\d[\d.]*)$'
products: [eclipse:mosquitto]
exclude: [uthash.h, utlist.h, "/plugins/examples/", "picohttpparser.*"]
version:
  - { file: include/mosquitto/libmosquitto.h, macros: [LIBMOSQUITTO_MAJOR, LIBMOSQUITTO_MINOR, LIBMOSQUITTO_REVISION] }
  - { file: include/mosquitto.h, macros: [LIBMOSQUITTO_MAJOR, LIBMOSQUITTO_MINOR, LIBMOSQUITTO_REVISION] }
  - { file: lib/mosquitto.h, macros: [LIBMOSQUITTO_MAJOR, LIBMOSQUITTO_MINOR, LIBMOSQUITTO_REVISION] }
