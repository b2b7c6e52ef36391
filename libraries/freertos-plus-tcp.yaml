repositories:
  - url: https://github.com/FreeRTOS/FreeRTOS-Plus-TCP
    tags: '^V([\d.]+)$'
products: [amazon:freertos-plus-tcp, amazon:freertos+tcp]
exclude: [tools/, NetworkInterface/]
version:
  - { file: source/FreeRTOS_IP.c, pattern: 'FreeRTOS\+TCP V(\d[\d.]+)' }
  - { file: FreeRTOS_IP.c, pattern: 'FreeRTOS\+TCP V(\d[\d.]+)' }
  - { file: source/include/FreeRTOS_IP.h, macro: ipFR_TCP_VERSION_NUMBER }
