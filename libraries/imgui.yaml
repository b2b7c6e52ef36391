repositories:
  - url: https://github.com/ocornut/imgui
    tags: '^v(\d[\d.]*b?)$'
exclude: ["*stb_*", imgui_impl_opengl3_loader.h, "/misc/fonts/", "/extra_fonts/"]
version:
  - { file: imgui.h, macro: IMGUI_VERSION }
  - { file: imgui.h, pattern: '^// ImGui library v?(\d[\d.]*)' }
