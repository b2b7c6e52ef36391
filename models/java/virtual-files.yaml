version: 1
language: java
library: Virtual file systems, and the resource managers of servers

types:
  org.apache.commons.vfs2.FileSystemManager:
    - org.apache.commons.vfs2.VFS.getManager()
    - "org.apache.commons.vfs2.impl.{Default,Standard}FileSystemManager"

entryPoints:
  # A server asks these for the path that a client names, which it may have normalised.
  - { extends: io.undertow.server.handlers.resource.ResourceManager, named: ^getResource$, inputs: [0], guessed: true }
  - { extends: org.apache.ftpserver.ftplet.FileSystemView, named: ^(getFile|changeWorkingDirectory)$, inputs: [0] }
  - extends: "org.springframework.web.{servlet,reactive}.resource.{PathResourceResolver,AbstractResourceResolver}"
    named: ^getResource$
    inputs: [0]
    guessed: true

sinks:
  - symbol:
      - "org.jboss.vfs.{VirtualFile,VFS}.getChild"
      - org.apache.commons.vfs2.FileSystemManager.resolveFile
    class: path
    at: last
    unless: { last: NameScope }
  - { symbol: org.apache.commons.vfs2.FileObject.resolveFile, class: path, unless: { 1: "CHILD|DESCENDENT" } }

sanitisers:
  - { symbol: io.undertow.util.CanonicalPathUtils.canonicalize, classes: path }

examples:
  - class: path
    review: true
    flawed: |
      import io.undertow.server.handlers.resource.*;
      import org.jboss.vfs.VirtualFile;
      class App implements ResourceManager {
        VirtualFile root;
        public Resource getResource(String path) { return wrap(root.getChild(path)); }
      }
    safe: |
      import io.undertow.server.handlers.resource.*;
      import io.undertow.util.CanonicalPathUtils;
      import org.jboss.vfs.VirtualFile;
      class App implements ResourceManager {
        VirtualFile root;
        public Resource getResource(String path) { return wrap(root.getChild(CanonicalPathUtils.canonicalize(path))); }
      }
