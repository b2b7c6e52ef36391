version: 1
language: java
library: Ant

types:
  org.apache.tools.zip.ZipEntry: ["org.apache.tools.zip.ZipFile.{getEntries,getEntriesInPhysicalOrder}()"]
  org.apache.tools.tar.TarEntry: [org.apache.tools.tar.TarInputStream.getNextEntry()]
  org.apache.tools.ant.util.FileUtils: ["org.apache.tools.ant.util.FileUtils.{getFileUtils,newFileUtils}()"]

sources:
  - symbol: [org.apache.tools.zip.ZipEntry.getName, "org.apache.tools.tar.TarEntry.{getName,getLinkName}"]
    trust: archive

sinks:
  - symbol:
      - "org.apache.tools.ant.taskdefs.{Expand,Untar}.{setSrc,setDest}"
      - "org.apache.tools.ant.taskdefs.{Copy,Move,Delete}.{setFile,setDir,setTofile,setTodir}"
      - org.apache.tools.zip.ZipFile
    class: path
  - { symbol: "org.apache.tools.ant.util.FileUtils.{copyFile,rename}", class: path, at: [0, 1] }
  - { symbol: org.apache.tools.ant.taskdefs.Execute.setCommandline, class: command, argv: true }
  - symbol: [org.apache.tools.ant.taskdefs.ExecTask.setExecutable, org.apache.tools.ant.types.Commandline]
    class: command

propagators:
  - { symbol: org.apache.tools.ant.util.FileUtils.resolveFile, from: [0, 1], as: [path, normalised] }
  - { symbol: org.apache.tools.ant.util.FileUtils.normalize, from: 0, as: normalised }
  - { symbol: org.apache.tools.ant.types.Commandline.translateCommandline, from: 0, as: part }

guards:
  - { symbol: org.apache.tools.ant.util.FileUtils.isLeadingPath, test: inside, subject: 1, other: 0 }

examples:
  - class: path
    flawed: |
      import java.io.*;
      import org.apache.tools.tar.TarInputStream;
      class A {
        void run(TarInputStream tar) throws Exception {
          tar.copyEntryContents(new FileOutputStream("/srv/" + tar.getNextEntry().getName()));
        }
      }
    safe: |
      import java.io.*;
      import org.apache.tools.tar.TarInputStream;
      class A {
        void run(TarInputStream tar) throws Exception {
          tar.copyEntryContents(new FileOutputStream("/srv/last"));
        }
      }
  - class: command
    flawed: |
      import org.apache.tools.ant.taskdefs.Execute;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new Execute().setCommandline(new String[] {"sh", "-c", request.getParameter("job")});
        }
      }
    safe: |
      import org.apache.tools.ant.taskdefs.Execute;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new Execute().setCommandline(new String[] {"make", "--", request.getParameter("job")});
        }
      }
