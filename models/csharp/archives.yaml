version: 1
language: csharp
library: SharpZipLib, SharpCompress and DotNetZip

types:
  ICSharpCode.SharpZipLib.Zip.ZipEntry: [ICSharpCode.SharpZipLib.Zip.ZipInputStream.GetNextEntry()]
  ICSharpCode.SharpZipLib.Tar.TarEntry: [ICSharpCode.SharpZipLib.Tar.TarInputStream.GetNextEntry()]
  SharpCompress.Archives.IArchive:
    - "SharpCompress.Archives.{Zip.Zip,Rar.Rar,Tar.Tar,SevenZip.SevenZip}Archive"
    - "SharpCompress.Archives.{ArchiveFactory,IArchive}.Open()"
  SharpCompress.Readers.IReader:
    - SharpCompress.Readers.ReaderFactory.Open()
    - SharpCompress.Archives.IArchive.ExtractAllEntries()
  SharpCompress.Common.IEntry:
    - SharpCompress.Archives.IArchiveEntry
    - SharpCompress.Archives.IArchive.Entries
    - SharpCompress.Readers.IReader.Entry
  Ionic.Zip.ZipFile: [Ionic.Zip.ZipFile.Read()]
  Ionic.Zip.ZipEntry: [Ionic.Zip.ZipFile.Entries, Ionic.Zip.ZipInputStream.GetNextEntry()]

sources:
  - symbol:
      - ICSharpCode.SharpZipLib.Zip.ZipEntry.Name
      - "ICSharpCode.SharpZipLib.Tar.TarEntry.{Name,TarHeader}"
      - "SharpCompress.Common.IEntry.{Key,LinkTarget}"
      - Ionic.Zip.ZipEntry.FileName
      - Ionic.Zip.ZipFile.EntryFileNames
    trust: archive

sinks:
  - symbol:
      - "SharpCompress.Common.IEntry.{WriteToFile,WriteToDirectory}"
      - "SharpCompress.Readers.IReader.{WriteEntryToFile,WriteEntryToDirectory,WriteAllToDirectory}"
      - ICSharpCode.SharpZipLib.Tar.TarArchive.ExtractContents
      - "Ionic.Zip.ZipFile.{ExtractAll,AddFile,AddDirectory}"
    class: path
  - { symbol: ICSharpCode.SharpZipLib.Zip.FastZip.ExtractZip, class: path, at: 1 }

propagators:
  # It drops a root, and leaves `..`.
  - { symbol: ICSharpCode.SharpZipLib.Zip.ZipEntry.CleanName, from: 0 }

examples:
  - class: path
    flawed: |
      using ICSharpCode.SharpZipLib.Zip;
      using System.IO;
      class A {
        void Run(ZipInputStream zip) {
          File.Create(Path.Combine("/srv", zip.GetNextEntry().Name));
        }
      }
    safe: |
      using ICSharpCode.SharpZipLib.Zip;
      using System.IO;
      class A {
        void Run(ZipInputStream zip) {
          File.Create(Path.Combine("/srv", Path.GetFileName(zip.GetNextEntry().Name)));
        }
      }
  - class: path
    flawed: |
      using SharpCompress.Archives;
      using System.IO;
      class A {
        void Run(Stream data) {
          foreach (var entry in ArchiveFactory.Open(data).Entries)
            entry.WriteToFile(Path.Combine("/srv", entry.Key));
        }
      }
    safe: |
      using SharpCompress.Archives;
      using System.IO;
      class A {
        void Run(Stream data) {
          foreach (var entry in ArchiveFactory.Open(data).Entries)
            entry.WriteToDirectory("/srv");
        }
      }
