version: 1
language: java
library: Plexus Utils and Maven Shared Utils

sources:
  - { symbol: org.codehaus.plexus.components.io.resources.PlexusIoResource.getName, trust: archive }

sinks:
  - symbol:
      - "{org.codehaus.plexus.util,org.apache.maven.shared.utils.io}.FileUtils.{fileRead,fileWrite,fileAppend}"
      - "{org.codehaus.plexus.util,org.apache.maven.shared.utils.io}.FileUtils.{fileDelete,forceDelete,deleteDirectory}"
      - "{org.codehaus.plexus.util,org.apache.maven.shared.utils.io}.FileUtils.{cleanDirectory,mkdir,forceMkdir}"
      - "{org.codehaus.plexus.util,org.apache.maven.shared.utils.io}.FileUtils.{getFiles,getFileNames}"
    class: path
  - symbol:
      - "{org.codehaus.plexus.util,org.apache.maven.shared.utils.io}.FileUtils.{copyFile,copyFileToDirectory}"
      - "{org.codehaus.plexus.util,org.apache.maven.shared.utils.io}.FileUtils.{copyDirectory,copyDirectoryStructure}"
      - "{org.codehaus.plexus.util,org.apache.maven.shared.utils.io}.FileUtils.rename"
    class: path
    at: [0, 1]
  - symbol: "{org.codehaus.plexus.util,org.apache.maven.shared.utils.io}.FileUtils.{copyStreamToFile,copyURLToFile}"
    class: path
    at: 1
  - symbol:
      - "{org.codehaus.plexus.util,org.apache.maven.shared.utils}.cli.Commandline"
      - "{org.codehaus.plexus.util,org.apache.maven.shared.utils}.cli.Commandline.setExecutable"
      - "{org.codehaus.plexus.util,org.apache.maven.shared.utils}.cli.Commandline.createArg().setLine"
    class: command

propagators:
  - symbol: "{org.codehaus.plexus.util,org.apache.maven.shared.utils.io}.FileUtils.resolveFile"
    from: [0, 1]
    as: [path, normalised]
  - symbol: "{org.codehaus.plexus.util,org.apache.maven.shared.utils.io}.FileUtils.normalize"
    from: 0
    as: normalised
  - { symbol: "{org.codehaus.plexus.util,org.apache.maven.shared.utils.io}.IOUtil.{toString,toByteArray}", from: 0 }
  - { symbol: "{org.codehaus.plexus.util,org.apache.maven.shared.utils.io}.IOUtil.copy", from: 0, to: 1 }

sanitisers:
  - symbol:
      - "{org.codehaus.plexus.util,org.apache.maven.shared.utils.io}.FileUtils.{filename,basename,extension,removePath}"
    classes: [path]

examples:
  - class: path
    flawed: |
      import org.codehaus.plexus.util.FileUtils;
      class A {
        void run(HttpServletRequest request) throws Exception {
          FileUtils.fileRead("/srv/" + request.getParameter("f"));
        }
      }
    safe: |
      import org.codehaus.plexus.util.FileUtils;
      class A {
        void run(HttpServletRequest request) throws Exception {
          FileUtils.fileRead("/srv/" + FileUtils.removePath(request.getParameter("f")));
        }
      }
  - class: command
    flawed: |
      import org.codehaus.plexus.util.cli.Commandline;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new Commandline("git log " + request.getParameter("ref"));
        }
      }
    safe: |
      import org.codehaus.plexus.util.cli.Commandline;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new Commandline("git log");
        }
      }
