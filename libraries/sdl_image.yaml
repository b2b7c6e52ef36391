repositories:
  - url: https://github.com/libsdl-org/SDL_image
    tags: '^release-(\d[\d.]*)$'
products: [libsdl:sdl_image, libsdl:sdl2_image, sdl:sdl_image]
aliases: [libsdl-image, libsdl2-image, libsdl3-image]
exclude: ["/Xcode*/", "/VisualC*/", "stb_image*", "nanosvg*", miniz.h, qoi.h, tiny_jpeg.h, "show*.c"]
version:
  - {
      file: include/SDL3_image/SDL_image.h,
      macros: [SDL_IMAGE_MAJOR_VERSION, SDL_IMAGE_MINOR_VERSION, SDL_IMAGE_MICRO_VERSION],
    }
  - { file: include/SDL_image.h, macros: [SDL_IMAGE_MAJOR_VERSION, SDL_IMAGE_MINOR_VERSION, SDL_IMAGE_PATCHLEVEL] }
  - { file: SDL_image.h, macros: [SDL_IMAGE_MAJOR_VERSION, SDL_IMAGE_MINOR_VERSION, SDL_IMAGE_PATCHLEVEL] }
