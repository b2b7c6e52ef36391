repositories:
  - url: https://github.com/Mbed-TLS/TF-PSA-Crypto
    tags: '^v(\d[\d.]*)$'
products: [arm:tf-psa-crypto, trustedfirmware:tf-psa-crypto]
forkOf: [mbedtls]
exclude: [programs/, scripts/, doxygen/, configs/, everest/, p256-m/]
version:
  - { file: include/tf-psa-crypto/build_info.h, macro: TF_PSA_CRYPTO_VERSION_STRING }
