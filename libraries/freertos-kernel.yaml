repositories:
  - url: https://github.com/FreeRTOS/FreeRTOS-Kernel
    tags: '^V((?:[7-9]|\d\d)\.\d+\.\d+)(?:-kernel-only)?$'
products: [amazon:freertos, freertos:freertos-kernel]
aliases: [freertos]
exclude:
  - "/FreeRTOS-Plus/"
  - "/FreeRTOS-Labs/"
  - "/tools/"
  - "/TraceCon/"
  - "**/ThirdParty/"
  - "lib_AT91*"
  - "AT91SAM*.h"
  - "ioat91*.h"
version:
  - { file: tasks.c, pattern: 'FreeRTOS (?:Kernel )?V(\d[\d.]+)' }
  - { file: FreeRTOS/Source/tasks.c, pattern: 'FreeRTOS (?:Kernel )?V(\d[\d.]+)' }
  - { file: Source/tasks.c, pattern: 'FreeRTOS (?:Kernel )?V(\d[\d.]+)' }
  - { file: include/task.h, macro: tskKERNEL_VERSION_NUMBER }
  - { file: FreeRTOS/Source/include/task.h, macro: tskKERNEL_VERSION_NUMBER }
  - { file: Source/include/task.h, macro: tskKERNEL_VERSION_NUMBER }
