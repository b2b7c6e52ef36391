version: 1
language: python
library: open, os, pathlib, shutil, glob, tempfile and their asynchronous kin
types:
  pathlib.Path: [anyio.Path, trio.Path, aiopath.AsyncPath]
  os: [aiofiles.os]
sources:
  - symbol: &open
      - open
      - "{io,codecs,gzip,bz2,lzma,aiofiles,fsspec,smart_open}.open"
      - "{anyio,trio}.open_file"
      - aiofile.async_open
    trust: stored
    notFor: ssrf
    unless: { 1: &writes '^"[wax]', mode: *writes }
  - { symbol: pathlib.Path.open, trust: stored, notFor: ssrf, unless: { 0: *writes, mode: *writes } }
  - {
      symbol: ["pathlib.Path.{read_text,read_bytes}", "*.{read_text,read_bytes}", os.readlink],
      trust: stored,
      notFor: ssrf,
    }
  - symbol: ["os.{listdir,scandir,walk}", "glob.{glob,iglob}", "pathlib.Path.{iterdir,glob,rglob,walk}"]
    trust: stored
    listing: true
  # The name that a mail, or a server, suggests for a file.
  - { symbol: "*.get_filename", trust: remote, when: { imports: '(^|\n)(email|imaplib|poplib|mailbox)\b' } }
  - { symbol: [cgi.parse_header, werkzeug.http.parse_options_header], trust: remote, when: { 0: disposition } }
sinks:
  - { symbol: *open, class: path, at: [0, file, filename] }
  - symbol:
      - "os.{open,remove,unlink,rmdir,removedirs,mkdir,makedirs,listdir,scandir,walk,chmod,chown,truncate,chdir,mkfifo}"
      - "shutil.{rmtree,chown}"
      - "{glob.glob,glob.iglob,io.FileIO,gzip.GzipFile,linecache.getline,fileinput.input,send2trash.send2trash}"
      - "{sqlite3.connect,logging.FileHandler}"
    class: path
    at: [0, path, name]
  - symbol: ["os.{rename,renames,replace,link,symlink}", "shutil.{copy,copy2,copyfile,copytree,move,copymode,copystat}"]
    class: path
    at: [0, 1, src, dst]
  - { symbol: shutil.make_archive, class: path, at: [0, 2, 3, base_name, root_dir, base_dir] }
  - { symbol: "tempfile.{NamedTemporaryFile,TemporaryDirectory,mkstemp,mkdtemp}", class: path, at: [prefix, dir] }
  - symbol:
      - "pathlib.Path.{open,read_text,read_bytes,write_text,write_bytes,unlink,rmdir,mkdir,touch,chmod,iterdir,walk}"
      - "*.{read_text,read_bytes,write_text,write_bytes,iterdir,rglob}"
    class: path
    at: receiver
  - { symbol: "pathlib.Path.{rename,symlink_to,hardlink_to,glob,rglob}", class: path, at: [receiver, 0] }
  - { symbol: pathlib.Path.replace, class: path, at: [receiver, 0], unless: { 1: . } }
  - {
      symbol: ["os.{stat,lstat,statvfs,access,utime}", "os.path.{exists,isfile,isdir,getsize,getmtime}"],
      class: path,
      review: true,
    }
  - { symbol: "pathlib.Path.{exists,is_file,is_dir,stat}", class: path, at: receiver, review: true }
  - symbol: "*.replace"
    class: path
    name: this filter
    itself: stored
    note: removes "../" once, which leaves another where it was "....//"
    when: { 0: '^"\.\./"$', 1: '^""$' }
propagators:
  - { symbol: shutil.copyfileobj, from: 0, to: 1 }
sanitisers:
  - { symbol: "pathvalidate.sanitize_filename", classes: [path] }
guards:
  - { symbol: ["os.path.{exists,isfile,isdir}", os.access, "pathlib.Path.{exists,is_file,is_dir}"], test: nothing }
examples:
  - class: path
    flawed: open(os.path.join("/srv", request.args["name"]))
    safe: open(os.path.join("/srv", os.path.basename(request.args["name"])))
  - class: path
    flawed: |
      from pathlib import Path
      (Path("/srv") / request.args["name"]).write_text("done")
    safe: |
      from pathlib import Path
      (Path("/srv") / "note").write_text(request.args["text"])
  - class: path
    flawed: shutil.copy("/srv/a", dst="/srv/" + request.args["name"])
    safe: shutil.copy("/srv/a", dst="/srv/b", follow_symlinks=request.args["follow"])
  - class: command
    review: true
    flawed: |
      for name in os.listdir("/srv"):
          os.system("gzip " + name)
    safe: |
      for name in os.listdir("/srv"):
          subprocess.run(["gzip", "--", name])
  - class: path
    review: true
    flawed: |
      def safe_name(name):
          return name.replace("../", "")
    safe: |
      def safe_name(name):
          return name.replace("/", "")
  - class: path
    flawed: |
      import email
      for part in email.message_from_bytes(raw).walk():
          open(part.get_filename(), "wb")
    safe: |
      import email, os
      for part in email.message_from_bytes(raw).walk():
          open(os.path.basename(part.get_filename()), "wb")
