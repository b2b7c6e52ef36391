repositories:
  - url: https://github.com/open-source-parsers/jsoncpp
    tags: '^(?:svn-release-)?(\d[\d.]*)$'
products: [jsoncpp_project:jsoncpp]
exclude: [jsontestrunner/]
version:
  - { file: include/json/version.h, macro: JSONCPP_VERSION_STRING }
  - { file: json/json.h, macro: JSONCPP_VERSION_STRING }
  - { file: CMakeLists.txt, pattern: '^project\(JSONCPP[^]*?VERSION (\d+\.\d+\.\d+) # <major>' }
  - { file: CMakeLists.txt, pattern: 'SET\( ?JSONCPP_VERSION (\d[\d.]+)' }
