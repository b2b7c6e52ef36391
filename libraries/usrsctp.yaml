repositories:
  - url: https://github.com/sctplab/usrsctp
    tags: '^(\d[\d.]*)$'
products: [usrsctp_project:usrsctp]
exclude: ["/programs/", user_queue.h]
version:
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?libusrsctp\]?,\s*\[?(\d[\w.-]*)' }
  - { file: meson.build, pattern: '^project\(\s*''usrsctplib''[^)]{0,300}?\bversion ?: ''(\d[\d.]*)' }
