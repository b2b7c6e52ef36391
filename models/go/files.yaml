version: 1
language: go
library: Files and paths, with afero, go-billy and filepath-securejoin
types:
  io/fs.DirEntry:
    [
      "os.{DirEntry,FileInfo}",
      io/fs.FileInfo,
      "{os,io/fs,io/ioutil}.ReadDir()",
      "os.{Stat,Lstat}()",
      "os.File.{ReadDir,Readdir,Stat}()",
    ]
  os.File: ["os.{Open,OpenFile,Create,CreateTemp}()", io/ioutil.TempFile()]
  os.Root: [os.OpenRoot()]
  github.com/spf13/afero.Fs:
    [github.com/spf13/afero.Afero, github.com/spf13/afero.NewOsFs(), github.com/go-git/go-billy.Filesystem]
names:
  path/filepath: [filepath]
  io/ioutil: [ioutil]
sources:
  - { symbol: ["{os,io/ioutil}.ReadFile", os.Open, os.Readlink], trust: stored, notFor: [ssrf, redirect] }
  - { symbol: [io/fs.DirEntry.Name, os.File.Readdirnames], trust: stored, listing: true }
  - { symbol: "path/filepath.{Walk,WalkDir}", trust: stored, listing: true, at: callback }
sinks:
  - symbol:
      - "os.{Open,OpenFile,Create,ReadFile,WriteFile,ReadDir,Remove,RemoveAll,Mkdir,MkdirAll,Chmod,Chown,Lchown,Truncate,Chdir,DirFS,CopyFS}"
      - "io/ioutil.{ReadFile,WriteFile,ReadDir}"
      - "path/filepath.{Walk,WalkDir}"
      - "{html,text}/template.{,Template.}Parse{Files,Glob}"
      - archive/zip.OpenReader
    class: path
  - { symbol: "os.{Rename,Link,Symlink}", class: path, at: [0, 1] }
  - {
      symbol: ["os.{Stat,Lstat,Readlink,Chtimes,MkdirTemp,CreateTemp}", "io/ioutil.Temp{File,Dir}", path/filepath.Glob],
      class: path,
      review: true,
    }
  # A file system may be confined to a folder, which cannot be told from its type.
  - symbol: "github.com/spf13/afero.Fs.{Open,OpenFile,Create,Remove,RemoveAll,Mkdir,MkdirAll,ReadFile,WriteFile,ReadDir,Chmod}"
    class: path
    when: { receiver: OsFs }
    unless: { receiver: BasePath }
  - symbol: "github.com/spf13/afero.Fs.{Open,OpenFile,Create,Remove,RemoveAll,Mkdir,MkdirAll,ReadFile,WriteFile,ReadDir,Chmod,Rename,Symlink}"
    class: path
    unless: { receiver: BasePath|OsFs|MemMap }
    review: true
  - {
      symbol: "github.com/spf13/afero.{ReadFile,WriteFile,WriteReader,ReadDir,Walk}",
      class: path,
      at: 1,
      when: { 0: OsFs },
      unless: { 0: BasePath },
    }
  - {
      symbol: "github.com/spf13/afero.{ReadFile,WriteFile,WriteReader,ReadDir,Walk}",
      class: path,
      at: 1,
      unless: { 0: BasePath|OsFs|MemMap },
      review: true,
    }
  - symbol:
      - "github.com/otiai10/copy.Copy"
      - "github.com/mholt/archiver.{Unarchive,Archive,Extract}"
    class: path
    at: [0, 1]
  - {
      symbol:
        [
          github.com/disintegration/imaging.Open,
          "github.com/xuri/excelize.{OpenFile,File.SaveAs}",
          go.etcd.io/bbolt.Open,
        ],
      class: path,
    }
  - symbol: path/filepath.Join
    class: path
    name: "filepath.Join on Windows, where path.Clean leaves backslashes,"
    at: last/0
    when: { last: '^path\.Clean\("/' }
    review: true
  - symbol: "strings.Replace{,All}"
    class: path
    name: this filter
    itself: stored
    note: removes "../" once, which leaves another where it was "....//"
    when: { 1: '^"\.\./"$', 2: '^""$' }
propagators:
  # Unlike other languages' joins, an absolute part does not discard those before it.
  - { symbol: "{path,path/filepath}.Join", from: arguments, as: [joined, normalised] }
  - { symbol: "{path,path/filepath}.Clean", unless: { 0: '\.URL\.Path$' }, from: 0, as: normalised }
  - { symbol: "path/filepath.{Abs,EvalSymlinks}", from: 0, as: normalised }
  - { symbol: path/filepath.Rel, from: 1, as: relative }
  - { symbol: "{path,path/filepath}.Dir", from: 0, as: [folder, normalised] }
  - { symbol: "{path,path/filepath}.Split", from: 0, as: folder }
  - { symbol: ["path/filepath.{ToSlash,FromSlash,SplitList,VolumeName}", os.ExpandEnv], from: 0 }
  - { symbol: "{path,path/filepath}.Clean", when: { 0: '\.URL\.Path$' }, from: 0, as: [normalised, rooted] }
sanitisers:
  # The last name of a path may still be "..", which leads no further than the parent folder.
  - { symbol: ["{path,path/filepath}.{Base,Ext}", path/filepath.Localize], classes: path }
  - { symbol: "github.com/cyphar/filepath-securejoin.SecureJoin{,VFS}", classes: path }
  - { symbol: ["os.File.Name", "os.{TempDir,Getwd,Executable,UserHomeDir,UserCacheDir,UserConfigDir}"], classes: all }
guards:
  - { symbol: "{path,path/filepath}.IsAbs", test: absolute, subject: 0 }
  - { symbol: [path/filepath.IsLocal, io/fs.ValidPath], test: below, subject: 0 }
  - { symbol: path/filepath.HasPrefix, test: prefix, subject: 0, other: 1 }
  - {
      symbol:
        [
          "os.Is{Exist,NotExist,Permission}",
          "{path,path/filepath}.Match",
          "os.Root.{Open,OpenFile,Create,Mkdir,MkdirAll,Remove,ReadFile,WriteFile,Stat}",
        ],
      test: nothing,
    }
  - { symbol: os.OpenInRoot, test: nothing }
entryPoints:
  # A WebDAV handler passes the request's path to its file system.
  - named: ^(?:OpenFile|Mkdir|RemoveAll|Rename|Stat)$
    parameters: '^\w+ context\.Context, \w+ string'
    when: { imports: webdav }
    inputs: rest
    guessed: true
examples:
  - class: path
    flawed: |
      os.ReadFile(filepath.Join("/srv", filepath.Clean(r.FormValue("name"))))
    safe: |
      os.ReadFile(filepath.Join("/srv", filepath.Clean("/" + r.FormValue("name"))))
  - class: path
    flawed: |
      name := r.FormValue("name")
      if !filepath.IsAbs(name) {
        os.Remove(filepath.Join(root, name))
      }
    safe: |
      name := r.FormValue("name")
      if filepath.IsLocal(name) {
        os.Remove(filepath.Join(root, name))
      }
  - class: path
    flawed: |
      target := filepath.Join(root, r.FormValue("name"))
      if _, err := filepath.Rel(root, target); err == nil {
        os.Open(target)
      }
    safe: |
      target := filepath.Join(root, r.FormValue("name"))
      if rel, err := filepath.Rel(root, target); err == nil && !strings.HasPrefix(rel, "..") {
        os.Open(target)
      }
  - class: path
    flawed: |
      import "github.com/spf13/afero"
      afero.NewOsFs().Open("/srv/" + r.FormValue("name"))
    safe: |
      import "github.com/spf13/afero"
      afero.NewBasePathFs(afero.NewOsFs(), "/srv").Open(r.FormValue("name"))
  - class: path
    review: true
    flawed: |
      os.Open(filepath.Join("/srv", path.Clean("/" + r.FormValue("name"))))
    safe: |
      os.Open(path.Join("/srv", path.Clean("/" + r.FormValue("name"))))
  - class: path
    review: true
    flawed: |
      package app
      func safeName(name string) string { return strings.ReplaceAll(name, "../", "") }
    safe: |
      package app
      func safeName(name string) string { return filepath.Base(name) }
