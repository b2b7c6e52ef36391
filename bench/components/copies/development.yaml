# Model-labelled. ../copies.js explains the fields.
- project: espressif/ESP8266_RTOS_SDK
  commit: 80d0da38c7ab54cc44f4d63e93cd1d8125e88e2e # 2020-05-13
  copies:
    - { name: cjson, in: components/cjson/cJSON, version: 1.7.6 }
    - { name: freertos-kernel, in: components/freertos, version: 10.0.1 }
    - { name: libcoap, in: components/coap/libcoap, version: 4.1.2 }
    - { name: libsodium, in: components/libsodium, version: 1.0.12 }
    # A part, in one header
    - { name: libtommath, in: components/wpa_supplicant/src/crypto }
    - { name: lwip, in: components/lwip, version: 2.0.3 }
    - { name: mbedtls, in: components/ssl/mbedtls, version: 2.8.0 }
    - { name: miniz, in: components/esptool_py/esptool/flasher_stub, version: 1.15 }
    # Headers
    - { name: wolfssl, in: components/ssl/wolfssl, version: 3.15.7, optional: true }
    # SHA-256
    - { name: libtomcrypt, in: components/wpa_supplicant/src/crypto, optional: true }
    # Five files of PolarSSL
    - { name: mbedtls, in: components/lwip/lwip/src/netif/ppp, optional: true }
    # libsodium's own edition
    - { name: argon2, in: components/libsodium, optional: true }
    - { name: axtls, in: components/ssl/axtls, version: 1.5.3 }
    - { name: jsmn, in: components/jsmn }
    - { name: jsmn, in: components/aws_iot/aws-iot-device-sdk-embedded-C/external_libs/jsmn }
    - { name: paho-mqtt-embedded-c, in: components/mqtt/paho }
    - { name: spiffs, in: components/spiffs }
    - { name: wpa_supplicant, in: components/wpa_supplicant }

- project: fluent/fluent-bit
  commit: 07f5ea4922b14ceb1faf58aec12fa4d4130c8dc2 # 2022-03-11
  copies:
    # By its commit; it states 1.17.0
    - { name: c-ares, in: lib/c-ares-809d5e84, between: [1.17.1, 1.17.2] }
    - { name: jansson, in: lib/jansson-fd3e9e3, between: [2.13.1, 2.14] }
    - { name: jemalloc, in: lib/jemalloc-5.2.1, version: 5.2.1 }
    - { name: libevent, in: lib/monkey/mk_core/deps/libevent, between: [2.1.6, 2.1.8] }
    # January 2021
    - { name: luajit, in: lib/luajit-2.1.0-1e66d0f, between: [2.1.0-beta3] }
    - { name: lz4, in: lib/librdkafka-1.7.0/src, version: 1.9.3 }
    - { name: mbedtls, in: lib/mbedtls-2.27.0, version: 2.27.0 }
    - { name: miniz, in: lib/miniz, between: [2.1.0, 2.2.0] }
    - { name: msgpack-c, in: lib/msgpack-c, between: [3.3.0, 4.0.0] }
    - { name: onigmo, in: lib/onigmo, version: 6.1.3 }
    - { name: protobuf-c, in: lib/cmetrics, version: 1.4.0 }
    - { name: xxhash, in: lib/xxHash-0.8.1, version: 0.8.1 }
    - { name: xxhash, in: lib/cmetrics/lib/xxHash-0.8.0, version: 0.8.0 }
    - { name: xxhash, in: lib/librdkafka-1.7.0/src, version: 0.6.5 }
    # Its source is over 4 MiB
    - { name: sqlite, in: lib/sqlite-amalgamation-3330000, version: 3.33.0, optional: true }
    # minilua.c
    - { name: lua, in: lib/luajit-2.1.0-1e66d0f/src/host, optional: true }
    - { name: avro, in: lib/avro }
    - { name: jsmn, in: lib/jsmn }
    - { name: libbacktrace, in: lib/libbacktrace-2446c66 }
    - { name: libmaxminddb, in: plugins/filter_geoip2/libmaxminddb, version: 1.4.3 }
    - { name: librdkafka, in: lib/librdkafka-1.7.0, version: 1.7.0 }
    - { name: mpack, in: lib/mpack-amalgamation-1.0, version: 1.0 }
    - { name: mpack, in: lib/cmetrics/lib/mpack, version: 1.0 }
    - { name: snappy-c, in: lib/snappy-fef67ac }

- project: HaxeFoundation/hashlink
  commit: 2be3f7a9e633cd8f820a632c8517f72ec6db75e0 # 2023-01-11
  copies:
    - { name: libjpeg-turbo, in: include/turbojpeg, version: 1.4.2 }
    # Nearest upstream
    - { name: libogg, in: include/vorbis, version: 1.3.2 }
    - { name: libpng, in: include/png, version: 1.6.26 }
    - { name: libvorbis, in: include/vorbis, version: 1.3.5 }
    - { name: mbedtls, in: include/mbedtls, version: 2.7.0 }
    - { name: pcre, in: include/pcre, version: 8.42 }
    - { name: zlib, in: include/zlib, version: 1.2.8 }
    # Its source is over 4 MiB
    - { name: sqlite, in: include/sqlite, version: 3.15.1, optional: true }
    - { name: libuv, in: include/libuv, version: 1.9.1 }
    - { name: minimp3, in: include/minimp3 }
    - { name: mikktspace, in: include/mikktspace }

- project: id-Software/DOOM-3
  commit: a9c49da5afb18201d31e3f0a429a037e56ce2b9a # 2012-01-31
  copies:
    - { name: curl, in: neo/curl, version: 7.11.1 }
    - { name: libjpeg, in: neo/renderer/jpeg-6, version: 6 }
    # Of the time of libvorbis 1.0.1
    - { name: libogg, in: neo/sound/OggVorbis, between: [1.1, 1.1.1] }
    - { name: libvorbis, in: neo/sound/OggVorbis, version: 1.0.1 }
    # inflate, inside Unzip.cpp
    - { name: zlib, in: neo/framework, version: 1.1.3 }
    # unzip 0.15, inside Unzip.cpp
    - { name: minizip, in: neo/framework, between: [1.1.2, 1.1.4] }
    # CRC32
    - { name: zlib, in: neo/idlib/hashing, optional: true }

- project: ioquake/ioq3
  commit: 5956299e80b29ef3891bcec8e99cd3e680f34b1a # 2026-03-09
  copies:
    - { name: libjpeg, in: code/thirdparty/jpeg-9f, version: 9f }
    - { name: libogg, in: code/thirdparty/libogg-1.3.6, version: 1.3.6 }
    - { name: libvorbis, in: code/thirdparty/libvorbis-1.3.7, version: 1.3.7 }
    - { name: opus, in: code/thirdparty/opus-1.5.2, version: 1.5.2 }
    - { name: opusfile, in: code/thirdparty/opusfile-0.12, version: 0.12 }
    - { name: zlib, in: code/thirdparty/zlib-1.3.1, version: 1.3.1 }
    # unzip 1.01e
    - { name: minizip, in: code/qcommon, between: [1.2.3, 1.2.4] }
    # Headers
    - { name: sdl, in: code/thirdparty/SDL2-2.32.8, version: 2.32.8, optional: true }
    # Headers
    - { name: curl, in: code/thirdparty/curl-8.15.0, version: 8.15.0, optional: true }
    # Headers
    - { name: openal-soft, in: code/thirdparty/openal-soft-1.24.3, version: 1.24.3, optional: true }
    # puff.c
    - { name: zlib, in: code/renderercommon, optional: true }
    - { name: lcc, in: code/tools/lcc }

- project: mgba-emu/mgba
  commit: 456ac2222b631b8e5139e8111475dbb8b5a4a6d2 # 2023-01-10
  copies:
    # Nearest upstream
    - { name: inih, in: src/third-party/inih, version: 51 }
    - { name: rapidjson, in: src/third-party/discord-rpc/include/rapidjson, version: 1.1.0 }
    - { name: libpng, in: src/third-party/libpng, version: 1.6.37 }
    - { name: 7-zip, in: src/third-party/lzma, version: 19.00 }
    - { name: zlib, in: src/third-party/zlib, version: 1.2.12 }
    - { name: minizip, in: src/third-party/zlib/contrib/minizip, version: 1.2.12 }
    # Its source is over 4 MiB
    - { name: sqlite, in: src/third-party/sqlite3, version: 3.16.2, optional: true }
    - { name: blip_buf, in: src/third-party/blip_buf }
    - { name: discord-rpc, in: src/third-party/discord-rpc }

- project: mongodb/mongo-c-driver
  commit: 47021fc6ff9a223accee006638ae3d355ab21a9b # 2022-03-01
  copies:
    - { name: zlib, in: src/zlib-1.2.11, version: 1.2.11 }
    - { name: minizip, in: src/zlib-1.2.11/contrib/minizip, version: 1.2.11 }
    - { name: jsonsl, in: src/libbson/src/jsonsl }

- project: nodemcu/nodemcu-firmware
  commit: b41667b8374c2f27365cc5796a21a4a1fa78509a # 2018-09-15
  copies:
    - { name: fatfs, in: app/fatfs, version: 0.12a }
    - { name: lua, in: app/lua, version: 5.1.4 }
    # 1.4.0 RC2, changed by Espressif
    - { name: lwip, in: app/lwip, between: [1.3.2, 1.4.0] }
    # Headers
    - { name: lwip, in: app/include, optional: true }
    - { name: mbedtls, in: app/mbedtls, version: 2.7.0 }
    # Headers
    - { name: mbedtls, in: app/include/mbedtls, version: 2.7.0, optional: true }
    # Its source is over 4 MiB
    - { name: sqlite, in: app/sqlite3, version: 3.19.3, optional: true }
    # A few helpers
    - { name: libcoap, in: app/coap, optional: true }
    - { name: jsonsl, in: app/sjson }
    - { name: spiffs, in: app/spiffs }
    - { name: ucglib, in: app/ucglib }

- project: premake/premake-core
  commit: a96fe76fe35d23307420af3f6afca1295eda46ab # 2022-09-02
  copies:
    - { name: curl, in: contrib/curl, version: 7.53.1 }
    - { name: libzip, in: contrib/libzip, version: 0.11.2 }
    - { name: lua, in: contrib/lua, version: 5.3.5 }
    - { name: mbedtls, in: contrib/mbedtls, version: 2.25.0 }
    - { name: zlib, in: contrib/zlib, version: 1.2.8 }
    # Headers
    - { name: zlib, in: contrib/libzip, version: 1.2.8, optional: true }
    - { name: luasocket, in: binmodules/luasocket, version: 3.0-rc1 }

- project: redis/redis
  commit: 4930d19e70c391750479951022e207e19111eb55 # 2021-09-30
  copies:
    # 1.0.0 with later changes
    - { name: hiredis, in: deps/hiredis, between: [1.0.0, 1.0.1] }
    - { name: jemalloc, in: deps/jemalloc, version: 5.1.0 }
    - { name: linenoise, in: deps/linenoise, between: [1.0] }
    - { name: lua, in: deps/lua, version: 5.1.5 }
    - { name: hdrhistogram, in: deps/hdr_histogram }
    - { name: lua-cjson, in: deps/lua/src, version: 2.1.0 }
    - { name: liblzf, in: src }

- project: RsyncProject/rsync
  commit: 16b49716d55a50f2e985b879b720b2c53c892a3a # 2015-12-21
  copies:
    - { name: zlib, in: zlib, version: 1.2.8 }
    - { name: popt, in: popt }

- project: stella-emu/stella
  commit: e4a1ba50e6b8e79ba1fdca1f83ab6d86c38d24f2 # 2018-12-22
  copies:
    - { name: libpng, in: src/libpng, version: 1.6.36 }
    - { name: zlib, in: src/zlib, version: 1.2.11 }
