repositories:
  - url: https://github.com/miniupnp/miniupnp
    tags: '^miniupnpc_(\d[\d_]*)$'
    root: miniupnpc
products: [miniupnp_project:miniupnpc, miniupnp_project:miniupnp]
aliases: [miniupnp]
exclude: ["test*.c", minihttptestserver.c, miniupnpcmodule.c, bsdqueue.h]
version:
  - { file: include/miniupnpc.h, macro: MINIUPNPC_VERSION }
  - { file: miniupnpc.h, macro: MINIUPNPC_VERSION }
