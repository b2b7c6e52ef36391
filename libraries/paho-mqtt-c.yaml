repositories:
  - url: https://github.com/eclipse-paho/paho.mqtt.c
    tags: '^v(\d[\d.]*)$'
products: [eclipse:paho_mqtt_c/c++_client]
aliases: [paho.mqtt.c]
exclude: ["SHA1.*"]
version:
  - { file: src/VersionInfo.h, pattern: '^#define BUILD_TIMESTAMP .{0,80}\s{1,9}#define CLIENT_VERSION\s+"(\d[\d.]*)' }
  - {
      file: CMakeLists.txt,
      pattern: '\(PAHO_VERSION_MAJOR\W+(\d+)[^]{0,300}?\(PAHO_VERSION_MINOR\W+(\d+)[^]{0,300}?\(PAHO_VERSION_PATCH\W+(\d+)',
    }
  - { file: CMakeLists.txt, pattern: '^(?:project|PROJECT) ?\(\s*"Eclipse Paho C"\s[^)]{0,300}?VERSION "?(\d[\d.]*)' }
