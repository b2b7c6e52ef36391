# Model-labelled. Do not read this while working on the scanner. ../copies.js explains the fields.
- project: duckdb/duckdb
  commit: b00b93f0b14bfff869e1facfd86a6b556a6f1c6e # 2023-02-27
  copies:
    - { name: cpp-httplib, in: third_party/httplib, between: [0.10.2, 0.10.3] }
    # Inside ICU 66.1
    - { name: double-conversion, in: extension/icu/third_party/icu/i18n, between: [3.1.4, 3.2.0] }
    - { name: fmt, in: third_party/fmt, version: 6.1.2 }
    - { name: jemalloc, in: extension/jemalloc, version: 5.3.0 }
    - { name: linenoise, in: tools/shell, between: [1.0] }
    - { name: mbedtls, in: third_party/mbedtls, version: 3.1.0 }
    - { name: miniz, in: third_party/miniz, between: [2.0.7, 2.0.8] }
    - { name: re2, in: third_party/re2, between: [2019.04.01, 2019.07.01] }
    # States the first, and is nearer to the second
    - { name: snappy, in: third_party/snappy, between: [1.1.7, 1.1.8] }
    - { name: utf8proc, in: third_party/utf8proc, between: [2.4.0, 2.5.0] }
    - { name: zstd, in: third_party/zstd, version: 1.4.5 }
    # zstd's own edition
    - { name: xxhash, in: third_party/zstd, between: [0.6.2, 0.6.3] }
    # Headers
    - { name: sqlite, in: third_party/sqlite, version: 3.33.0, optional: true }
    # printf and a few more
    - { name: sqlite, in: tools/sqlite3_api_wrapper, optional: true }
    # The shell
    - { name: sqlite, in: tools/shell, optional: true }
    - { name: icu, in: extension/icu/third_party/icu, version: 66.1 }
    - { name: yyjson, in: extension/json/yyjson, version: 0.6.0 }
    - { name: thrift, in: third_party/thrift }
    - { name: fast_float, in: third_party/fast_float }
    - { name: libpg_query, in: third_party/libpg_query }
    - { name: snowball, in: third_party/snowball }

- project: fltk/fltk
  commit: cf5c428e4fb4f0371cc3d05d7d31744e5ce28dd0 # 2019-12-22
  copies:
    - { name: libjpeg, in: jpeg, version: 9a }
    - { name: libpng, in: png, version: 1.6.16 }
    - { name: zlib, in: zlib, version: 1.2.8 }

- project: flyinghead/flycast
  commit: aa97a6d64fb47d3ce0febaa575b26d975dd916e4 # 2022-08-25
  copies:
    # By the dates in its files
    - { name: 7-zip, in: core/deps/lzma, between: [18.03, 18.06] }
    - { name: imgui, in: core/deps/imgui, between: [1.79, 1.80] }
    - { name: libzip, in: core/deps/libzip, between: [1.7.3, 1.8.0] }
    - { name: miniupnpc, in: core/deps/miniupnpc, version: 2.2.3 }
    - { name: picotcp, in: core/deps/picotcp, between: [1.7.0] }
    - { name: stb_image, in: core/deps/stb, version: 2.25 }
    - { name: stb_image_write, in: core/deps/stb, version: 1.14 }
    - { name: stb_truetype, in: core/deps/imgui, version: 1.20 }
    - { name: xxhash, in: core/deps/xxHash, version: 0.7.3 }
    # Headers
    - { name: zlib, in: core/deps/libretro-common, version: 1.2.8, optional: true }
    - { name: glm, in: core/deps/glm }
    - { name: glslang, in: core/deps/glslang }
    - { name: vixl, in: core/deps/vixl }
    - { name: xbyak, in: core/deps/xbyak }

- project: indygreg/python-zstandard
  commit: 20e07de1a9d995766fa24606d5a74bac40b53c6a # 2022-06-20
  copies:
    - { name: zstd, in: zstd, version: 1.5.2 }
    # Inside the amalgamation
    - { name: xxhash, in: zstd, version: 0.8.1 }

- project: juce-framework/JUCE
  commit: 46c2a95905abffe41a7aa002c70fb30bd3b626ef # 2024-07-29
  copies:
    - { name: flac, in: modules/juce_audio_formats/codecs/flac, version: 1.4.3 }
    # Nearest upstream
    - { name: libogg, in: modules/juce_audio_formats/codecs/oggvorbis, version: 1.3.4 }
    - { name: libvorbis, in: modules/juce_audio_formats/codecs/oggvorbis/libvorbis-1.3.7, version: 1.3.7 }
    # One header
    - { name: quickjs, in: modules/juce_core/javascript/choc/javascript, version: 2021.03.27 }
    - { name: zlib, in: modules/juce_core/zip/zlib, version: 1.2.3 }
    - { name: harfbuzz, in: modules/juce_graphics/fonts/harfbuzz, version: 9.0.0 }
    - { name: libjpeg, in: modules/juce_graphics/image_formats/jpglib, version: 6b }
    - { name: libpng, in: modules/juce_graphics/image_formats/pnglib, version: 1.6.37 }
    - { name: box2d, in: modules/juce_box2d/box2d }
    - { name: oboe, in: modules/juce_audio_devices/native/oboe, version: 1.8.0 }
    - { name: lilv, in: modules/juce_audio_processors/format_types/LV2_SDK/lilv }
    - { name: serd, in: modules/juce_audio_processors/format_types/LV2_SDK/serd }

- project: love2d/love
  commit: 6fa5edf5b1ed209d38ae3be0eff350570b90c164 # 2019-10-27
  copies:
    - { name: dr_flac, in: src/libraries/dr_flac, version: 0.11.9 }
    - { name: enet, in: src/libraries/enet, version: 1.3.13 }
    - { name: lodepng, in: src/libraries/lodepng, version: 20170917 }
    # States the first; lz4.c is the second's
    - { name: lz4, in: src/libraries/lz4, between: [1.8.0, 1.8.1.2] }
    - { name: stb_image, in: src/libraries/stb, version: 2.22 }
    - { name: tinyexr, in: src/libraries/tinyexr, between: [0.9.5, 1.0.0] }
    # Inside tinyexr.h
    - { name: miniz, in: src/libraries/tinyexr, between: [1.14, 1.16] }
    # inflate only
    - { name: miniz, in: src/libraries/physfs, between: [1.14, 1.16] }
    # By the dates in physfs_lzmasdk.h
    - { name: 7-zip, in: src/libraries/physfs, between: [16.00, 16.04] }
    - { name: xxhash, in: src/libraries/xxHash, between: [0.6.2, 0.6.3] }
    # string.pack and utf8
    - { name: lua, in: src/libraries/lua53, optional: true }
    - { name: box2d, in: src/libraries/Box2D, between: [2.3.1, 2.4.0] }
    - { name: glslang, in: src/libraries/glslang }
    - { name: luasocket, in: src/libraries/luasocket, version: 3.0-rc1 }
    - { name: physfs, in: src/libraries/physfs, between: [3.0.2, 3.2.0] }
    - { name: utfcpp, in: src/libraries/utf8 }

- project: micropython/micropython
  commit: d7919ea71e7b7cc203ca984cc2f4a55019634835 # 2022-06-16
  copies:
    - { name: fatfs, in: lib/oofatfs, version: 0.13c }
    - { name: freertos-kernel, in: ports/cc3200/FreeRTOS, version: 9.0.0 }
    # With the prefix lfs2
    - { name: littlefs, in: lib/littlefs, version: 2.5.0 }
    # With the prefix lfs1
    - { name: littlefs, in: lib/littlefs, between: [1.7.0, 1.7.2] }
    - { name: uzlib, in: lib/uzlib }
    - { name: re1.5, in: lib/re1.5 }

- project: nmap/nmap
  commit: a36a34aa69f59b9ab14bef9648ee9e089ea9a4d9 # 2019-08-14
  copies:
    - { name: libpcap, in: libpcap, version: 1.9.0 }
    - { name: libssh2, in: libssh2, version: 1.8.2 }
    - { name: lua, in: liblua, version: 5.3.5 }
    - { name: pcre, in: libpcre, version: 7.6 }
    - { name: zlib, in: libz, version: 1.2.11 }
    - { name: minizip, in: libz/contrib/minizip, version: 1.2.11 }
    - { name: libdnet, in: libdnet-stripped, version: 1.12 }
    - { name: liblinear, in: liblinear }
    - { name: lpeg, in: ., version: 0.12 }

- project: raysan5/raylib
  commit: bf2ad9df5fdcaa385b2a7f66fd85632eeebbadaa # 2022-08-13
  copies:
    # States the first, and is two lines from the second
    - { name: cgltf, in: src/external, between: [1.12, 1.13] }
    - { name: dr_flac, in: src/external, version: 0.12.31 }
    - { name: dr_mp3, in: src/external, version: 0.6.31 }
    - { name: dr_wav, in: src/external, version: 0.13.4 }
    # The main branch in June 2021
    - { name: glfw, in: src/external/glfw, between: [3.3, 3.4] }
    - { name: miniaudio, in: src/external, version: 0.11.9 }
    - { name: stb_image, in: src/external, version: 2.27 }
    - { name: stb_image_resize, in: src/external, version: 0.97 }
    - { name: stb_image_write, in: src/external, version: 1.16 }
    - { name: stb_truetype, in: src/external, version: 1.26 }
    - { name: stb_vorbis, in: src/external, version: 1.14 }
    # Inside miniaudio.h
    - { name: dr_flac, in: src/external, optional: true }
    # Inside miniaudio.h
    - { name: dr_mp3, in: src/external, optional: true }
    # Inside miniaudio.h
    - { name: dr_wav, in: src/external, optional: true }
    # Headers
    - { name: glfw, in: examples/others/external, version: 3.3, optional: true }
    - { name: stb_rect_pack, in: src/external, version: 1.01 }
    - { name: qoi, in: src/external }
    - { name: tinyobjloader-c, in: src/external }

- project: sqlitebrowser/sqlitebrowser
  commit: 1955cb13b483fa66849bce152f302fe6817bfadc # 2021-05-03
  copies:
    - { name: nlohmann-json, in: libs/json, version: 3.7.3 }
    - { name: qcustomplot, in: libs/qcustomplot-source, version: 2.0.1 }
    - { name: qscintilla, in: libs/qscintilla, version: 2.11.1 }
