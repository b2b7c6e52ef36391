version: 1
language: java
library: Hadoop's file systems and shell

types:
  org.apache.hadoop.fs.FileSystem:
    - "org.apache.hadoop.fs.{LocalFileSystem,FileContext}"
    - "org.apache.hadoop.fs.FileSystem.{get,getLocal,newInstance}()"
    - org.apache.hadoop.fs.Path.getFileSystem()

sinks:
  - symbol:
      - "org.apache.hadoop.fs.FileSystem.{open,create,append,delete,mkdirs,listStatus,listFiles,globStatus}"
      - org.apache.hadoop.fs.FileSystem.createNewFile
      - org.apache.hadoop.fs.FileUtil.fullyDelete
    class: path
  - symbol:
      - "org.apache.hadoop.fs.FileSystem.{rename,copyFromLocalFile,copyToLocalFile,moveFromLocalFile,moveToLocalFile}"
    class: path
    at: arguments
  - { symbol: "org.apache.hadoop.fs.FileSystem.{exists,getFileStatus}", class: path, review: true }
  - { symbol: org.apache.hadoop.util.Shell.ShellCommandExecutor, class: command, argv: true }
  - { symbol: org.apache.hadoop.util.Shell.execCommand, class: command, at: arguments, argv: true }

propagators:
  - { symbol: org.apache.hadoop.fs.Path, from: arguments, as: [path, normalised] }
  - { symbol: "org.apache.hadoop.fs.Path.{toString,toUri,getParent,suffix}" }

sanitisers:
  - { symbol: org.apache.hadoop.fs.Path.getName, classes: [path] }

examples:
  - class: path
    flawed: |
      import org.apache.hadoop.fs.FileSystem;
      import org.apache.hadoop.fs.Path;
      class A {
        void run(HttpServletRequest request, FileSystem files) throws Exception {
          files.delete(new Path("/data", request.getParameter("f")), true);
        }
      }
    safe: |
      import org.apache.hadoop.fs.FileSystem;
      import org.apache.hadoop.fs.Path;
      class A {
        void run(HttpServletRequest request, FileSystem files) throws Exception {
          files.delete(new Path("/data", "last"), true);
        }
      }
  - class: command
    flawed: |
      import org.apache.hadoop.util.Shell;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Shell.execCommand("bash", "-c", "id " + request.getParameter("user"));
        }
      }
    safe: |
      import org.apache.hadoop.util.Shell;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Shell.execCommand("id", "--", request.getParameter("user"));
        }
      }
