repositories:
  - url: https://github.com/Mbed-TLS/mbedtls
    tags: '^(?:mbedtls-|polarssl-|v)([1-9][\d.]*)$'
products: [arm:mbed_tls, mbed:mbedtls, mbed-tls:mbedtls, polarssl:polarssl, trustedfirmware:mbed_tls]
aliases: [polarssl, mbed-tls]
exclude: [programs/, scripts/, doxygen/, configs/, visualc/, yotta/, everest/, p256-m/]
version:
  - { file: include/mbedtls/build_info.h, macro: MBEDTLS_VERSION_STRING }
  - { file: include/mbedtls/version.h, macro: MBEDTLS_VERSION_STRING }
  - { file: include/polarssl/version.h, macro: POLARSSL_VERSION_STRING }
