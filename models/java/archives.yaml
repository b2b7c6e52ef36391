version: 1
language: java
library: zip4j, junrar, jtar, zt-zip and 7-Zip-JBinding

types:
  net.lingala.zip4j.ZipFile: [net.lingala.zip4j.core.ZipFile]
  net.lingala.zip4j.model.FileHeader:
    - "net.lingala.zip4j.model.{LocalFileHeader,AbstractFileHeader}"
    - net.lingala.zip4j.ZipFile.getFileHeaders()
    - net.lingala.zip4j.io.inputstream.ZipInputStream.getNextEntry()
  com.github.junrar.rarfile.FileHeader:
    - de.innosystec.unrar.rarfile.FileHeader
    - "com.github.junrar.Archive.{nextFileHeader,getFileHeaders}()"

sources:
  - symbol:
      - net.lingala.zip4j.model.FileHeader.getFileName
      - "com.github.junrar.rarfile.FileHeader.{getFileName,getFileNameString,getFileNameW}"
      - "{org.kamranzafar.jtar,org.xeustechnologies.jtar}.TarEntry.getName"
      - net.sf.sevenzipjbinding.simple.ISimpleInArchiveItem.getPath
      - net.sf.sevenzipjbinding.IInArchive.getStringProperty
    trust: archive

sinks:
  - { symbol: [net.lingala.zip4j.ZipFile, "net.lingala.zip4j.ZipFile.{extractAll,addFile,addFolder}"], class: path }
  - symbol:
      - net.lingala.zip4j.ZipFile.extractFile
      - com.github.junrar.Junrar.extract
      - org.zeroturnaround.zip.ZipUtil.unpack
    class: path
    at: 1

examples:
  - class: path
    flawed: |
      import com.github.junrar.Archive;
      import java.io.*;
      class A {
        void run(Archive rar) throws Exception {
          var header = rar.nextFileHeader();
          rar.extractFile(header, new FileOutputStream("/srv/" + header.getFileName()));
        }
      }
    safe: |
      import com.github.junrar.Archive;
      import java.io.*;
      class A {
        void run(Archive rar) throws Exception {
          var header = rar.nextFileHeader();
          rar.extractFile(header, new FileOutputStream("/srv/" + new File(header.getFileName()).getName()));
        }
      }
  - class: path
    flawed: |
      import net.lingala.zip4j.ZipFile;
      class A {
        void run(HttpServletRequest request, ZipFile zip) throws Exception {
          zip.extractAll("/srv/" + request.getParameter("to"));
        }
      }
    safe: |
      import net.lingala.zip4j.ZipFile;
      class A {
        void run(HttpServletRequest request, ZipFile zip) throws Exception {
          zip.extractAll("/srv/out");
        }
      }
