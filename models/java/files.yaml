version: 1
language: java
library: Files in java.io and java.nio, and class loaders' resources
# Building and checking paths, and the streams that wrap others, are in core.yaml.

types:
  java.lang.ClassLoader: [java.net.URLClassLoader, "*.{getClassLoader,getContextClassLoader,getSystemClassLoader}()"]
  java.io.File: ["java.io.File.{listFiles,createTempFile}()"]
  java.nio.file.Path:
    - "java.nio.file.Files.{list,walk,find,newDirectoryStream,createTempFile,createTempDirectory,createDirectory}()"
    - "java.nio.file.Files.{createDirectories,createFile}()"

sources:
  - symbol:
      - "java.io.{FileInputStream,FileReader}"
      - "java.io.RandomAccessFile.{readLine,readUTF}"
      - "java.nio.file.Files.{readAllBytes,readString,readAllLines,lines,newInputStream,newBufferedReader}"
    trust: stored
    notFor: ssrf
  - symbol: ["java.io.File.{list,listFiles}", "java.nio.file.Files.{list,walk,find,newDirectoryStream}"]
    trust: stored
    listing: true

sinks:
  - symbol:
      - "java.io.{FileInputStream,FileOutputStream,FileReader,FileWriter,RandomAccessFile}"
      - java.util.logging.FileHandler
    class: path
  - { symbol: "java.io.{PrintWriter,PrintStream}", class: path, unless: { 0: "Stream|Writer" } }
  - symbol:
      - java.util.Scanner
      - javax.imageio.ImageIO.read
      - "{javax.xml.parsers.DocumentBuilder,javax.xml.parsers.SAXParser}.parse"
    class: path
    when:
      0: &file "^(\\w+\\.)*(File|Paths?)\\b|\\.(resolve\\w*|toPath|toFile|getPath|normalize|to\\w+Path|get\\w*File)\\(|\
        \\b(get|build|create)\\w*Path\\("
    unless: { 0: &stream 'Stream|Reader\b|getBytes|getContent' }
  - { symbol: javax.imageio.ImageIO.write, class: path, at: 2, unless: { 2: "Stream" } }
  - symbol:
      - "java.io.File.{delete,deleteOnExit,createNewFile,mkdir,mkdirs,list,listFiles,renameTo,setExecutable}"
      - "java.io.File.{setReadable,setWritable}"
    class: path
    at: receiver
  - { symbol: java.io.File.renameTo, class: path }
  - symbol: "java.io.File.{exists,isFile,isDirectory,canRead,length,lastModified}"
    class: path
    at: receiver
    review: true
  # A prefix loses its folders, but older JDKs keep a suffix's.
  - { symbol: java.io.File.createTempFile, class: path, at: 2 }
  - { symbol: java.io.File.createTempFile, class: path, at: 1, review: true }
  - symbol:
      - "java.nio.file.Files.{readAllBytes,readString,readAllLines,lines,newInputStream,newBufferedReader}"
      - "java.nio.file.Files.{newOutputStream,newBufferedWriter,newByteChannel,write,writeString,delete,deleteIfExists}"
      - "java.nio.file.Files.{createFile,createDirectory,createDirectories,list,walk,walkFileTree,find}"
      - "java.nio.file.Files.{newDirectoryStream,setPosixFilePermissions,setOwner,setAttribute}"
      - "java.nio.channels.{FileChannel,AsynchronousFileChannel}.open"
    class: path
  - { symbol: "java.nio.file.Files.{move,createLink,createSymbolicLink}", class: path, at: [0, 1] }
  - { symbol: java.nio.file.Files.copy, class: path, at: 1 }
  # The first argument may be a stream instead, whose content is no path.
  - { symbol: java.nio.file.Files.copy, class: path, when: { 0: *file }, unless: { 0: *stream } }
  - { symbol: java.nio.file.Files.copy, class: path, when: { 0: '^\?$', 1: "OutputStream" } }
  - symbol:
      - "java.nio.file.Files.{exists,notExists,isRegularFile,isDirectory,isReadable,size,getLastModifiedTime}"
      - "java.nio.file.Files.{readAttributes,readSymbolicLink}"
    class: path
    review: true
  - symbol:
      - "java.lang.{Class,ClassLoader}.{getResource,getResourceAsStream}"
      - "java.lang.ClassLoader.{getResources,getSystemResource,getSystemResourceAsStream}"
      - "*.getResourceAsStream"
      - "{javax,jakarta}.activation.FileDataSource"
    class: path
  # A writer that was passed in is probably a response's, if it is given markup.
  - symbol: "java.io.PrintWriter.{print,println,write,append,printf,format}"
    class: xss
    at: arguments
    needsText: true
    unless: { receiver: 'File|StringWriter|System\.(out|err)|getWriter\(|newBufferedWriter' }
  - symbol: "java.io.Writer.{write,append}"
    class: xss
    needsText: true
    review: true
    unless: { receiver: 'File|StringWriter|System\.(out|err)|getWriter\(|newBufferedWriter' }
  - { symbol: "*.getResource", class: path, when: { receiver: '\.class$|getClass\(\)$' } }

propagators:
  - { symbol: "java.io.{Writer,PrintWriter}.{write,append,print,println}", to: [result, receiver], as: joined }
  - symbol: "java.nio.file.Files.{createFile,createDirectory,createDirectories,write,writeString}"
    from: 0
    as: same
  - { symbol: "java.nio.file.Files.{copy,move}", from: 1, as: same }

sanitisers:
  # These refuse a separator in the prefix and the suffix.
  - { symbol: "java.nio.file.Files.{createTempFile,createTempDirectory}", classes: [path] }
  - { symbol: [java.nio.file.Files.probeContentType, java.net.URLConnection.guessContentTypeFromName], classes: all }

examples:
  - class: path
    flawed: |
      import java.io.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new FileInputStream(new File("/srv", request.getParameter("f")));
        }
      }
    safe: |
      import java.io.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new FileInputStream(new File("/srv", new File(request.getParameter("f")).getName()));
        }
      }
  - class: path
    flawed: |
      import java.nio.file.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Files.copy(request.getInputStream(), Paths.get("/srv").resolve(request.getParameter("f")));
        }
      }
    safe: |
      import java.nio.file.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Files.copy(request.getInputStream(), Paths.get("/srv").resolve("latest"));
        }
      }
  - class: path
    flawed: |
      import java.nio.file.*;
      class A {
        void run(HttpServletRequest request, java.io.OutputStream out) throws Exception {
          Files.copy(Paths.get("/srv", request.getParameter("f")), out);
        }
      }
    safe: |
      import java.nio.file.*;
      class A {
        void run(HttpServletRequest request, java.io.OutputStream out) throws Exception {
          Files.copy(Paths.get("/srv", "latest"), out);
        }
      }
  - class: path
    review: true
    flawed: |
      import java.io.File;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new File("/srv", request.getParameter("f")).exists();
        }
      }
    safe: |
      import java.io.File;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new File("/srv", request.getParameter("f")).getName();
        }
      }
  - class: path
    flawed: |
      class A {
        void run(HttpServletRequest request) throws Exception {
          getClass().getClassLoader().getResourceAsStream("static" + request.getPathInfo());
        }
      }
    safe: |
      class A {
        void run(HttpServletRequest request) throws Exception {
          getClass().getClassLoader().getResourceAsStream("static/index.html");
        }
      }
  - class: xss
    flawed: |
      import java.io.PrintWriter;
      class A {
        void run(HttpServletRequest request, PrintWriter out) throws Exception {
          out.println("<td>" + request.getParameter("q") + "</td>");
        }
      }
    safe: |
      import java.io.PrintWriter;
      class A {
        void run(HttpServletRequest request, PrintWriter out) throws Exception {
          out.println("Looking for " + request.getParameter("q"));
        }
      }
  - class: command
    review: true
    flawed: |
      import java.io.File;
      class A {
        void run() throws Exception {
          for (String name : new File("/srv/inbox").list())
            new ProcessBuilder("sh", "-c", "gzip " + name).start();
        }
      }
    safe: |
      import java.io.File;
      class A {
        void run() throws Exception {
          for (String name : new File("/srv/inbox").list())
            new ProcessBuilder("gzip", "--", name).start();
        }
      }
