version: 1
language: java
library: Commons Compress

types:
  org.apache.commons.compress.archivers.ArchiveEntry:
    - "org.apache.commons.compress.archivers.{zip.Zip,jar.Jar,tar.Tar,sevenz.SevenZ,ar.Ar,arj.Arj}ArchiveEntry"
    - "org.apache.commons.compress.archivers.{cpio.Cpio,dump.Dump}ArchiveEntry"
    - "org.apache.commons.compress.archivers.{ArchiveInputStream,zip.ZipArchiveInputStream}.getNextEntry()"
    - "org.apache.commons.compress.archivers.{tar.TarArchiveInputStream,sevenz.SevenZFile}.getNextEntry()"
    - "*.getNext{Zip,Ar,CPIO}Entry()"
    - "org.apache.commons.compress.archivers.{zip.ZipFile,sevenz.SevenZFile}.getEntries()"
    - org.apache.commons.compress.archivers.zip.ZipFile.getEntriesInPhysicalOrder()
  org.apache.commons.compress.archivers.tar.TarArchiveEntry:
    - "*.getNextTarEntry()"
    - "org.apache.commons.compress.archivers.tar.TarArchiveInputStream.{getNextEntry,getCurrentEntry}()"
    - org.apache.commons.compress.archivers.tar.TarFile.getEntries()

sources:
  - symbol:
      - org.apache.commons.compress.archivers.ArchiveEntry.getName
      - org.apache.commons.compress.archivers.tar.TarArchiveEntry.getLinkName
      - org.apache.commons.compress.archivers.zip.ZipFile.getUnixSymlink
    trust: archive
    unless: { receiver: '^([\w.]*\.)?\w*ArchiveEntry\(.*\)|\.getEntry\(' }

sinks:
  - symbol: "org.apache.commons.compress.archivers.{zip.ZipFile,sevenz.SevenZFile,tar.TarFile}"
    class: path
    unless: { 0: "Channel" }

propagators:
  - symbol:
      - "org.apache.commons.compress.archivers.{zip.Zip,tar.Tar,jar.Jar}ArchiveInputStream"
      - "org.apache.commons.compress.compressors.{gzip.Gzip,bzip2.BZip2,xz.XZ}CompressorInputStream"
      - org.apache.commons.compress.utils.IOUtils.toByteArray
    from: 0

sanitisers:
  - { symbol: org.apache.commons.compress.archivers.ArchiveEntry.resolveIn, classes: [path] }

examples:
  - class: path
    flawed: |
      import java.nio.file.*;
      import org.apache.commons.compress.archivers.tar.*;
      class A {
        void run(TarArchiveInputStream tar, Path root) throws Exception {
          TarArchiveEntry entry = tar.getNextTarEntry();
          Files.copy(tar, root.resolve(entry.getName()));
        }
      }
    safe: |
      import java.nio.file.*;
      import org.apache.commons.compress.archivers.tar.*;
      class A {
        void run(TarArchiveInputStream tar, Path root) throws Exception {
          TarArchiveEntry entry = tar.getNextTarEntry();
          Files.copy(tar, entry.resolveIn(root));
        }
      }
