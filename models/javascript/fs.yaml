version: 1
language: javascript
library: fs, fs-extra and other file utilities
types:
  fs: [fs/promises, fs.promises, fs-extra, fs-extra/esm, graceful-fs, mz/fs, original-fs]
names:
  fs: [fs, fse, fsp, fsPromises]
sources:
  - { symbol: "fs.{readFile,readJson,readJSON,readlink}{,Sync}", trust: stored, notFor: ssrf }
  - symbol:
      - "fs.{readdir,opendir}{,Sync}"
      - "{glob,glob.glob,glob.sync,glob.globSync,fast-glob,fast-glob.sync,globby.globby}"
    trust: stored
    listing: true
  - { symbol: [fs.readdir, glob], trust: stored, at: callback, listing: true }
entryPoints:
  - { passedTo: "fs.{readFile,readJson,readJSON}", at: last, inputs: [1], trust: stored }
sinks:
  - symbol:
      - "fs.{readFile,writeFile,appendFile,open,opendir,readdir,unlink}{,Sync}"
      - "fs.{rm,rmdir,mkdir,mkdtemp,truncate,chmod,chown}{,Sync}"
      - "fs.{readJson,readJSON,writeJson,writeJSON,outputFile,outputJson,remove,emptyDir}{,Sync}"
      - "fs.{ensureDir,ensureFile,mkdirs,mkdirp,createFile}{,Sync}"
      - "fs.{createReadStream,createWriteStream}"
      - "rimraf{,.sync,.rimraf,.rimrafSync}"
      - "mkdirp{,.sync,.mkdirp,.mkdirpSync}"
      - "{make-dir,make-dir.sync,del,del.sync,del.deleteAsync,del.deleteSync,write-file-atomic,write-file-atomic.sync}"
      - "jsonfile.{readFile,writeFile}{,Sync}"
      - "{chokidar.watch,chownr,chownr.sync,chmodr,chmodr.sync}"
      - "*.{readFileSync,writeFileSync,unlinkSync,toFile}"
    class: path
  - symbol: ["fs.{rename,copyFile,cp,copy,move,link,symlink,ensureLink,ensureSymlink}{,Sync}", ncp, ncp.ncp, mv]
    class: path
    at: [0, 1]
  - { symbol: recursive-copy, class: path, at: [0, 1] }
  - { symbol: [require, import], class: path, review: true }
  - { symbol: "fs.{exists,pathExists,stat,lstat,access}{,Sync}", class: path, review: true }
  - symbol: "*.{replace,replaceAll}"
    class: path
    name: this filter
    itself: stored
    note: removes "../" once, which leaves another where it was "....//"
    when: { 0: '^("\.\./"|/\(?\\\.\\\.\\/\)?\+?/)$', 1: '^""$' }
propagators:
  - { symbol: [slash, normalize-path, untildify], from: 0 }
  - { symbol: resolve-path, from: 0, when: { 1: . } }
sanitisers:
  - { symbol: [sanitize-filename, filenamify], classes: [path] }
  - { symbol: "{mime,mime-types}.{lookup,getType,extension,getExtension,contentType}", classes: all }
guards:
  - { symbol: "fs.{existsSync,pathExists,pathExistsSync}", test: nothing }
examples:
  - class: path
    flawed: require("fs/promises").readFile("/srv/" + req.query.name);
    safe: require("fs/promises").writeFile("/srv/note", req.query.text);
  - class: path
    flawed: require("fs-extra").copySync("/srv/a", "/srv/" + req.query.name);
    safe: require("fs-extra").copySync("/srv/a", "/srv/" + require("sanitize-filename")(req.query.name));
  - class: xss
    review: true
    flawed: for (const name of fs.readdirSync("/srv")) res.write(`<li>${name}</li>`);
    safe: for (const name of fs.readdirSync("/srv")) res.write(`<li>${escapeHtml(name)}</li>`);
  - class: path
    review: true
    flawed: app.get("/", (req, res) => res.json(require(`./locales/${req.query.language}`)));
    safe: app.get("/", (req, res) => res.json(require(`./locales/${path.basename(req.query.language)}`)));
  - class: path
    review: true
    flawed: |
      function safeName(name) { return name.replace(/\.\.\//g, ""); }
    safe: |
      function safeName(name) { return name.replace(/[^a-z]/g, ""); }
