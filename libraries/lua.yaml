repositories:
  - url: https://github.com/lua/lua
    tags: '^v([45]\.[\d.]+)$'
  - url: https://github.com/LuaDist/lua
    tags: '^(5\.\d\.\d)$'
    root: src
products: [lua:lua]
exclude: ["ltests.*", testes/, loadlib_rel.c, wmain.c]
version:
  - { file: lua.h, macros: [LUA_VERSION_MAJOR_N, LUA_VERSION_MINOR_N, LUA_VERSION_RELEASE_N] }
  - { file: lua.h, macros: [LUA_VERSION_MAJOR, LUA_VERSION_MINOR, LUA_VERSION_RELEASE] }
  - { file: lua.h, macro: LUA_RELEASE, unless: "From Lua 5.2" }
  - { file: lua.h, macro: LUA_VERSION, unless: "From Lua 5.2" }
