version: 1
language: java
library: Commons IO

types:
  java.io.File: ["org.apache.commons.io.FileUtils.{getFile,toFile,listFiles}()"]

sources:
  - symbol:
      - "org.apache.commons.io.FileUtils.{readFileToString,readFileToByteArray,readLines,lineIterator,openInputStream}"
      - "org.apache.commons.io.FileUtils.{listFiles,iterateFiles}"
    trust: stored

sinks:
  - symbol:
      - "org.apache.commons.io.FileUtils.{readFileToString,readFileToByteArray,readLines,lineIterator,openInputStream}"
      - "org.apache.commons.io.FileUtils.{openOutputStream,newOutputStream,write,writeStringToFile}"
      - "org.apache.commons.io.FileUtils.{writeByteArrayToFile,writeLines,touch,delete,deleteQuietly,deleteDirectory}"
      - "org.apache.commons.io.FileUtils.{forceDelete,forceDeleteOnExit,cleanDirectory,forceMkdir,forceMkdirParent}"
      - "org.apache.commons.io.FileUtils.{createParentDirectories,listFiles,listFilesAndDirs,iterateFiles}"
      - "org.apache.commons.io.file.PathUtils.{delete,deleteFile,deleteDirectory,cleanDirectory,readString,writeString}"
      - "org.apache.commons.io.input.{ReversedLinesFileReader,Tailer,Tailer.create}"
      - "org.apache.commons.io.output.{FileWriterWithEncoding,LockableFileWriter}"
    class: path
  - symbol:
      - "org.apache.commons.io.FileUtils.{copyFile,copyFileToDirectory,copyDirectory,copyDirectoryToDirectory}"
      - "org.apache.commons.io.FileUtils.{copyToDirectory,moveFile,moveFileToDirectory,moveDirectory}"
      - "org.apache.commons.io.FileUtils.{moveDirectoryToDirectory,moveToDirectory}"
      - "org.apache.commons.io.file.PathUtils.{copyDirectory,copyFileToDirectory}"
    class: path
    at: [0, 1]
  - { symbol: "org.apache.commons.io.FileUtils.{copyInputStreamToFile,copyToFile,copyURLToFile}", class: path, at: 1 }
  - { symbol: "org.apache.commons.io.IOUtils.{resourceToString,resourceToByteArray,resourceToURL}", class: path }
  - { symbol: org.apache.commons.io.IOUtils.write, class: xss, when: { 1: 'getWriter\(' }, unless: { 1: "json|plain" } }

propagators:
  - symbol:
      - "org.apache.commons.io.IOUtils.{toString,toByteArray,toCharArray,readLines,lineIterator,toInputStream}"
      - "org.apache.commons.io.IOUtils.{toBufferedInputStream,toBufferedReader,buffer,readFully}"
      - "org.apache.commons.io.input.{BOMInputStream,BoundedInputStream,CloseShieldInputStream,ReaderInputStream}"
      - org.apache.commons.io.input.TeeInputStream
      - "org.apache.commons.io.FilenameUtils.{separatorsToUnix,separatorsToWindows,separatorsToSystem}"
      - org.apache.commons.io.FileUtils.toFile
    from: 0
  - { symbol: org.apache.commons.io.input.ClassLoaderObjectInputStream, from: 1 }
  - { symbol: "org.apache.commons.io.IOUtils.{copy,copyLarge,read,readFully,write}", from: 0, to: 1 }
  - { symbol: "org.apache.commons.io.FilenameUtils.{normalize,normalizeNoEndSeparator}", from: 0, as: normalised }
  - { symbol: org.apache.commons.io.FilenameUtils.concat, from: [0, 1], as: [path, normalised] }
  - symbol: "org.apache.commons.io.FilenameUtils.{getPath,getFullPath,getPathNoEndSeparator,getFullPathNoEndSeparator}"
    from: 0
    as: folder
  - { symbol: org.apache.commons.io.FilenameUtils.removeExtension, from: 0, as: part }
  - { symbol: org.apache.commons.io.FileUtils.getFile, from: arguments, as: joined }

sanitisers:
  - symbol:
      - "org.apache.commons.io.FilenameUtils.{getName,getBaseName,getExtension}"
      - org.apache.commons.io.FileSystem.getCurrent().toLegalFileName
    classes: [path]
  - { symbol: org.apache.commons.io.serialization.ValidatingObjectInputStream, classes: [deserialization] }
  - symbol:
      - "org.apache.commons.io.FileUtils.{byteCountToDisplaySize,sizeOf,checksumCRC32}"
      - org.apache.commons.io.IOUtils.closeQuietly
    classes: all

guards:
  - symbol: [org.apache.commons.io.FileUtils.directoryContains, org.apache.commons.io.FilenameUtils.directoryContains]
    test: inside
    subject: 1
    other: 0
  - { symbol: "org.apache.commons.io.FilenameUtils.{isExtension,wildcardMatch}", test: nothing, subject: 0 }

examples:
  - class: path
    flawed: |
      import java.io.File;
      import org.apache.commons.io.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          FileUtils.readFileToByteArray(new File("/srv", request.getParameter("f")));
        }
      }
    safe: |
      import java.io.File;
      import org.apache.commons.io.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          FileUtils.readFileToByteArray(new File("/srv", FilenameUtils.getName(request.getParameter("f"))));
        }
      }
  - class: xss
    flawed: |
      import org.apache.commons.io.IOUtils;
      class A {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
          IOUtils.write(IOUtils.toString(request.getReader()), response.getWriter());
        }
      }
    safe: |
      import org.apache.commons.io.IOUtils;
      class A {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
          IOUtils.write("done", response.getWriter());
        }
      }
