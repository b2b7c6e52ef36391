repositories:
  - url: https://github.com/glfw/glfw
    tags: '^(\d[\d.]*)$'
version:
  - { file: include/GLFW/glfw3.h, macros: [GLFW_VERSION_MAJOR, GLFW_VERSION_MINOR, GLFW_VERSION_REVISION] }
