version: 1
language: csharp
library: System.IO.Compression and System.Formats.Tar

types:
  System.IO.Compression.ZipArchive: ["System.IO.Compression.ZipFile.{Open,OpenRead}()"]
  System.IO.Compression.ZipArchiveEntry: [System.IO.Compression.ZipArchive.Entries]
  System.Formats.Tar.TarEntry: ["System.Formats.Tar.TarReader.{GetNextEntry,GetNextEntryAsync}()"]

sources:
  # A zip entry's Name has no folders.
  - symbol:
      - System.IO.Compression.ZipArchiveEntry.FullName
      - "System.Formats.Tar.TarEntry.{Name,LinkName}"
      - System.IO.Packaging.PackagePart.Uri
    trust: archive
  - { symbol: System.IO.Compression.ZipArchiveEntry.Open, trust: stored }

sinks:
  - symbol:
      - System.IO.Compression.ZipArchiveEntry.ExtractToFile
      - "System.Formats.Tar.TarEntry.ExtractToFile{,Async}"
      - "*.ExtractToFile"
      - "System.IO.Compression.ZipArchive.{ExtractToDirectory,CreateEntryFromFile}"
      - "System.IO.Compression.ZipFile.{Open,OpenRead,CreateFromDirectory}"
    class: path
  # These keep every entry under the destination.
  - symbol:
      - "System.IO.Compression.ZipFile.{ExtractToDirectory,CreateFromDirectory}"
      - "System.Formats.Tar.TarFile.ExtractToDirectory{,Async}"
      - System.IO.Compression.ZipFileExtensions.ExtractToFile
    class: path
    at: 1

propagators:
  - { symbol: "System.IO.Compression.{GZipStream,DeflateStream,BrotliStream,ZLibStream}", from: 0 }

sanitisers:
  - { symbol: System.IO.Compression.ZipArchiveEntry.Name, classes: [path] }

examples:
  - class: path
    flawed: |
      using System.IO;
      using System.IO.Compression;
      class A {
        void Run(string zip) {
          foreach (var entry in ZipFile.OpenRead(zip).Entries)
            entry.ExtractToFile(Path.Combine("/srv", entry.FullName));
        }
      }
    safe: |
      using System.IO;
      using System.IO.Compression;
      class A {
        void Run(string zip) {
          foreach (var entry in ZipFile.OpenRead(zip).Entries)
            entry.ExtractToFile(Path.Combine("/srv", entry.Name));
        }
      }
