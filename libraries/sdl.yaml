repositories:
  - url: https://github.com/libsdl-org/SDL
    tags: '^release-(\d[\d.]*)$'
  - url: https://github.com/libsdl-org/SDL-1.2
    tags: '^release-(\d[\d.]*)$'
products: [libsdl:simple_directmedia_layer, libsdl:libsdl]
aliases: [libsdl, libsdl2, libsdl3]
exclude:
  [
    "/*",
    "!/src/",
    "!/include/",
    "/src/hidapi/*/",
    "/src/libm/",
    "/src/hermes/",
    khronos/,
    yuv2rgb/,
    Xext/,
    stb_image.h,
    miniz.h,
    SDL_malloc.c,
    SDL_qsort.c,
    SDL_murmur3.c,
    SDL_blit_auto.c,
    SDL_egl.h,
    "SDL_opengl*",
    "edid*",
    "imKStoUCS.*",
    "xsettings-client.*",
    "/src/dynapi/",
    "/src/video/directx/",
    "*_Blit.h",
    "SDL_shaders_metal_*.h",
    "SDL_evdev_kbd_default_*.h",
    SDL_gamepad_db.h,
    SDL_gamecontrollerdb.h,
    "*_spv.h",
    "*_dxil*.h",
    "*_dxbc*.h",
  ]
version:
  - { file: include/SDL3/SDL_version.h, macros: [SDL_MAJOR_VERSION, SDL_MINOR_VERSION, SDL_MICRO_VERSION] }
  - { file: include/SDL_version.h, macros: [SDL_MAJOR_VERSION, SDL_MINOR_VERSION, SDL_PATCHLEVEL] }
