version: 1
language: csharp
library: Files in System.IO
# Building and checking paths, and the streams that wrap others, are in core.yaml.

types:
  System.IO.FileInfo: ["System.IO.DirectoryInfo.{GetFiles,EnumerateFiles}()"]
  System.IO.DirectoryInfo:
    - "System.IO.DirectoryInfo.{GetDirectories,EnumerateDirectories,CreateSubdirectory}()"
    - "System.IO.Directory.{GetParent,CreateDirectory}()"
    - System.IO.FileInfo.Directory
  System.IO.File: [System.IO.Abstractions.IFileSystem.File]
  System.IO.Directory: [System.IO.Abstractions.IFileSystem.Directory]

sources:
  - symbol:
      - "System.IO.File.{ReadAllText,ReadAllBytes,ReadAllLines,ReadLines}{,Async}"
      - "System.IO.File.{OpenRead,OpenText}"
      - "System.IO.FileInfo.{OpenRead,OpenText}"
    trust: stored
    notFor: ssrf
  - symbol: [System.IO.FileStream, System.IO.File.Open]
    trust: stored
    notFor: ssrf
    when: { call: 'FileMode\.Open\b|FileAccess\.Read\b' }
  - symbol:
      - "System.IO.{Directory,DirectoryInfo}.{GetFiles,GetDirectories,EnumerateFiles,EnumerateDirectories}"
      - "System.IO.Directory.{GetFileSystemEntries,EnumerateFileSystemEntries}"
    trust: stored
    listing: true

sinks:
  - symbol:
      - "System.IO.File.{ReadAllText,ReadAllBytes,ReadAllLines,ReadLines,WriteAllText,WriteAllBytes}{,Async}"
      - "System.IO.File.{WriteAllLines,AppendAllText,AppendAllLines}{,Async}"
      - "System.IO.File.{Open,OpenRead,OpenText,OpenWrite,OpenHandle,Create,CreateText,AppendText,Delete,SetAttributes}"
      - System.IO.File.SetUnixFileMode
      - System.IO.FileStream
      - "System.IO.Directory.{CreateDirectory,Delete}"
    class: path
    at: [0, path]
  - symbol: ["System.IO.File.{Copy,Move,Replace,CreateSymbolicLink}", "System.IO.Directory.{Move,CreateSymbolicLink}"]
    class: path
    at: [0, 1]
  # A search pattern may name folders too.
  - symbol:
      - "System.IO.Directory.{GetFiles,GetDirectories,GetFileSystemEntries,EnumerateFiles,EnumerateDirectories}"
      - System.IO.Directory.EnumerateFileSystemEntries
    class: path
    at: [0, 1]
  - symbol:
      - "System.IO.FileInfo.{Open,OpenRead,OpenText,OpenWrite,Create,CreateText,AppendText,Delete,CopyTo,MoveTo}"
      - "System.IO.DirectoryInfo.{Create,Delete,MoveTo,GetFiles,GetDirectories,GetFileSystemInfos,EnumerateFiles}"
      - "System.IO.DirectoryInfo.{EnumerateDirectories,EnumerateFileSystemInfos}"
    class: path
    at: receiver
  - symbol:
      - "System.IO.FileInfo.{CopyTo,MoveTo,Replace}"
      - System.IO.DirectoryInfo.MoveTo
      - System.Drawing.Image.FromFile
      - "System.Reflection.Assembly.{LoadFile,LoadFrom}"
    class: path
  # These take a path or a stream.
  - symbol: [System.IO.StreamWriter, "System.Drawing.{Image,Bitmap}.Save"]
    class: path
    unless: { 0: &notPath 'Stream|\.Body|\.Open\w*\(|\.Content' }
  - { symbol: System.IO.StreamReader, class: path, unless: { 0: 'Stream|\.Body|\.Open\w*\(|\.Content|^\?$' } }
  - { symbol: System.IO.StreamReader, class: path, review: true, when: { 0: '^\?$' } }
  - symbol: "System.Xml.{XmlDocument,Linq.XDocument,Linq.XElement}.{Load,Save}"
    class: path
    when: { 0: '^"|Path\.(Combine|Join|GetFullPath)\(|MapPath\(' }
    unless: { 0: *notPath }
  - symbol: ["System.IO.{File,Directory}.Exists", "System.IO.File.{GetAttributes,GetLastWriteTime,GetLastWriteTimeUtc}"]
    class: path
    review: true
  - { symbol: "System.IO.{FileInfo,DirectoryInfo}.Exists", class: path, at: receiver, review: true }

propagators:
  - { symbol: "System.IO.{FileInfo,DirectoryInfo}.FullName", from: receiver, as: normalised }
  - symbol: ["System.IO.FileInfo.{Directory,DirectoryName}", System.IO.DirectoryInfo.Parent]
    from: receiver
    as: folder
  - { symbol: System.IO.Directory.GetParent, from: 0, as: folder }
  - { symbol: System.IO.Directory.CreateDirectory, from: 0, as: normalised }

sanitisers:
  - { symbol: [System.IO.DirectoryInfo.Name, System.IO.FileInfo.Extension], classes: [path] }
  # It throws for a path outside the directory.
  - { symbol: System.IO.DirectoryInfo.CreateSubdirectory, classes: [path] }

examples:
  - class: path
    flawed: |
      using System.IO;
      class A {
        void Run(HttpRequest request) {
          File.ReadAllText(Path.Combine("/srv", request.Query["f"]));
        }
      }
    safe: |
      using System.IO;
      class A {
        void Run(HttpRequest request) {
          File.ReadAllText(Path.Combine("/srv", Path.GetFileName(request.Query["f"])));
        }
      }
  - class: path
    flawed: |
      using System.IO;
      class A {
        void Run(HttpRequest request) {
          new StreamReader("/srv/" + request.Query["f"]).ReadToEnd();
        }
      }
    safe: |
      using System.IO;
      class A {
        void Run(HttpRequest request) {
          new StreamReader(request.Body).ReadToEnd();
        }
      }
  - class: path
    flawed: |
      using System.IO;
      class A {
        void Run(HttpRequest request) {
          new FileInfo("/srv/" + request.Query["f"]).Delete();
        }
      }
    safe: |
      using System.IO;
      class A {
        void Run(HttpRequest request) {
          File.Delete("/srv/" + new FileInfo(request.Query["f"]).Name);
        }
      }
