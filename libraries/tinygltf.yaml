repositories:
  - url: https://github.com/syoyo/tinygltf
    tags: '^v\.?(\d[\d.]*)$'
products: [tinygltf_project:tinygltf]
exclude: ["/*", "!/tiny_gltf.h"]
