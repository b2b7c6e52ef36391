repositories:
  - url: https://github.com/LibVNC/libvncserver
    tags: '^LibVNCServer-(\d[\d.]*)$'
products: [libvnc_project:libvncserver, libvncserver:libvncserver, libvncserver_project:libvncserver]
exclude:
  [
    "/VisualNaCro/",
    "/client_examples/",
    "/vncterm/",
    "/x11vnc/",
    "/contrib/",
    "/utils/",
    "/compat/",
    "minilzo.*",
    "lzo*.h",
    "d3des.*",
    "md5.*",
    "sha*.*",
    "turbojpeg.*",
    "base64.*",
  ]
version:
  - { file: include/rfb/rfbconfig.h, macro: LIBVNCSERVER_PACKAGE_VERSION }
  - { file: CMakeLists.txt, pattern: '^(?:project|PROJECT) ?\(\s*LibVNCServer\s[^)]{0,300}?VERSION "?(\d[\d.]*)' }
  - {
      file: CMakeLists.txt,
      pattern: '^project\(LibVNCServer\b[^]{0,3000}?VERSION_MAJOR\W+(\d+)[^]{0,300}?VERSION_MINOR\W+(\d+)[^]{0,300}?VERSION_PATCHLEVEL\W+(\d+)',
    }
  - { file: configure.ac, pattern: '^(?:AC_INIT|AM_INIT_AUTOMAKE)\(\[?LibVNCServer\]?,\s*\[?(\d[\w.-]*)' }
