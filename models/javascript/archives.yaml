version: 1
language: javascript
library: adm-zip, yauzl, unzipper, tar, tar-stream and JSZip
types:
  adm-zip.Entry: ["adm-zip{,()}.{getEntries,getEntry}()"]
  jszip: [jszip(), jszip.loadAsync()]
sources:
  - symbol:
      - "adm-zip.Entry.{entryName,rawEntryName}"
      - "*.entryName"
      - "unzipper.Open.{file,buffer,url}().files.path"
      - "jszip.files"
      - "node-stream-zip{,.async}.entries"
      - "fflate.unzipSync"
    trust: archive
  - { symbol: jszip.forEach, trust: archive, at: callback }
  - { symbol: "archive.Entry.{path,name,fileName,linkname,linkpath,header}", trust: archive }
  - { symbol: yauzl.Entry.fileName, trust: stored }
entryPoints:
  # Entries mostly arrive at the end of a chain of pipes, whose type is lost. yauzl checks names that it decodes.
  - passedTo: "*.on"
    when: { 0: '^"entry"$', imports: '\b(unzip\w*|tar|node-stream-zip)\b' }
    types: [archive.Entry]
  - { passedTo: "*.on", when: { 0: '^"entry"$', imports: yauzl }, types: [yauzl.Entry] }
  - { passedTo: "tar.{t,list,Parse,Parser}", at: [0.onentry, 0.onReadEntry], types: [archive.Entry] }
sinks:
  - { symbol: "tar.{x,extract}", class: path, itself: archive, when: { 0: "\\b(preservePaths|P): true" } }
  - { symbol: "tar.{x,extract}", class: path, at: [0.cwd, 0.C, 0.file] }
  - { symbol: "adm-zip{,()}.{extractAllTo,extractAllToAsync,addLocalFile,addLocalFolder,writeZip}", class: path }
  - { symbol: ["adm-zip{,()}.extractEntryTo", decompress], class: path, at: 1 }
  - { symbol: "{unzipper,unzip,unzip-stream}.Extract", class: path, at: 0.path }
  - { symbol: "tar-fs.{pack,extract}", class: path }
  - { symbol: extract-zip, class: path, at: 1.dir }
  - { symbol: "archiver().{file,directory}", class: path }
examples:
  - class: path
    flawed: |
      const Zip = require("adm-zip");
      for (const entry of new Zip("sent.zip").getEntries()) fs.writeFileSync("/srv/" + entry.entryName, entry.getData());
    safe: |
      const Zip = require("adm-zip");
      new Zip("sent.zip").extractAllTo("/srv");
  - class: path
    flawed: |
      const unzipper = require("unzipper");
      sent.pipe(unzipper.Parse()).on("entry", (entry) => entry.pipe(fs.createWriteStream("/srv/" + entry.path)));
    safe: |
      const unzipper = require("unzipper");
      sent.pipe(unzipper.Parse()).on("entry", (entry) => entry.pipe(fs.createWriteStream(path.basename(entry.path))));
