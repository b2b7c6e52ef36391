repositories:
  - url: https://github.com/LuaJIT/LuaJIT
    branch: v2.1
  - url: https://github.com/LuaJIT/LuaJIT
    branch: v2.0
products: [luajit:luajit]
exclude: [minilua.c]
version:
  - { file: src/luajit.h, pattern: 'define LUAJIT_VERSION\s+"LuaJIT (?!2\.0\.ROLLING)([^"]+)' }
  - { file: src/luajit_rolling.h, pattern: 'define LUAJIT_VERSION\s+"LuaJIT (?!2\.0\.ROLLING)([^"]+)' }
