version: 1
language: java
library: java.util.zip and java.util.jar

types:
  java.util.zip.ZipFile: [java.util.jar.JarFile, java.net.JarURLConnection.getJarFile()]
  java.util.zip.ZipInputStream: [java.util.jar.JarInputStream]
  java.util.zip.ZipEntry:
    - java.util.jar.JarEntry
    - "java.util.zip.ZipFile.{entries,stream,versionedStream}()"
    - "java.util.zip.ZipInputStream.{getNextEntry,getNextJarEntry}()"
    - "*.{getNextEntry,getNextJarEntry}()"

names:
  java.util.zip.ZipEntry: [zipEntry, jarEntry]

sources:
  # An entry that the program makes, or looks up by name, has the name that it was given.
  - symbol: "java.util.zip.ZipEntry.{getName,toString,getRealName}"
    trust: archive
    unless: { receiver: '^([\w.]*\.)?\w*Entry\(".|\.get(Jar)?Entry\(' }
  - { symbol: java.util.zip.ZipFile.getInputStream, trust: stored }

sinks:
  - { symbol: [java.util.zip.ZipFile, java.util.jar.JarFile], class: path }

propagators:
  - { symbol: [java.util.zip.ZipInputStream, java.util.jar.JarInputStream], from: 0 }

sanitisers:
  - { symbol: "java.util.zip.ZipEntry.{getSize,getTime,isDirectory,getCompressedSize}", classes: all }

examples:
  - class: path
    flawed: |
      import java.io.*;
      import java.util.zip.*;
      class A {
        void run(ZipInputStream zip, File root) throws Exception {
          ZipEntry entry = zip.getNextEntry();
          File target = new File(root, entry.getName());
          zip.transferTo(new FileOutputStream(target));
        }
      }
    safe: |
      import java.io.*;
      import java.util.zip.*;
      class A {
        void run(ZipInputStream zip, File root) throws Exception {
          ZipEntry entry = zip.getNextEntry();
          File target = new File(root, entry.getName());
          if (!target.toPath().normalize().startsWith(root.toPath())) throw new IOException("outside");
          zip.transferTo(new FileOutputStream(target));
        }
      }
  - class: path
    flawed: |
      import java.nio.file.*;
      import java.util.jar.*;
      class A {
        void run(JarFile jar, Path root) throws Exception {
          jar.stream().forEach(e -> Files.copy(jar.getInputStream(e), root.resolve(e.getName())));
        }
      }
    safe: |
      import java.nio.file.*;
      import java.util.jar.*;
      class A {
        void run(JarFile jar, Path root) throws Exception {
          jar.stream().forEach(e -> Files.copy(jar.getInputStream(e), root.resolve("last")));
        }
      }
