repositories:
  # Since 2019 its only releases are the candidates of 2.0.0.
  - url: https://github.com/tinyobjloader/tinyobjloader
    tags: '^v(\d+\.\d+\.\d+(?:-?rc\d+)?)$'
products: [tinyobjloader_project:tinyobjloader]
exclude: ["/*/", loader_example.cc]
version:
  - { file: CMakeLists.txt, pattern: '^set\(TINYOBJLOADER_VERSION (2[\w.-]*)' }
  - { file: tiny_obj_loader.h, pattern: '^//\s*\n// version ((?:0\.9|1\.0)\.\d+)' }
