version: 1
language: php
library: Files, streams, archives and Flysystem
types:
  SplFileInfo: [SplFileObject, DirectoryIterator, RecursiveDirectoryIterator, FilesystemIterator]
sources:
  - { symbol: [file_get_contents, fopen, file], trust: remote, when: { 0: '^"php://input"|^\$_FILES\..*tmp_name$' } }
  - { symbol: [file_get_contents, file, fopen, gzopen, parse_ini_file], trust: stored, notFor: ssrf }
  - {
      symbol: [scandir, readdir, glob, "SplFileInfo.{getFilename,getBasename,getPathname}"],
      trust: stored,
      listing: true,
    }
  - { symbol: ["ZipArchive.{getNameIndex,statIndex}", zip_entry_name], trust: archive }
  # Whoever made an image or a recording wrote its tags.
  - { symbol: [exif_read_data, iptcparse, getID3.analyze], trust: stored, notFor: [ssrf, redirect] }
  - { symbol: "ZipArchive.{getFromName,getFromIndex}", trust: stored }
sinks:
  - { symbol: include, class: path }
  # Each of these opens a URL too.
  - symbol: &openers [file_get_contents, fopen, file, readfile, getimagesize, simplexml_load_file, copy]
    class: path
    unless: &fetches { call: '^\w+\((?:"(?:https?|ftp)://|[^,]*(?:url|uri|link|feed|endpoint)[^,]*[,)])' }
  - { symbol: *openers, class: ssrf, when: *fetches }
  # A name that is all the request's may be a URL, whatever it is called.
  - symbol:
      - "{file_get_contents,readfile,getimagesize,file,copy,simplexml_load_file,imagecreatefrom{jpeg,png,gif,webp}}"
      - "{DOMDocument.{load,loadHTMLFile},XMLReader.open,Imagick,Imagick.readImage}"
    class: ssrf
    review: true
    unless: { 0: &local '^"|tmp_name|^(?:realpath|basename|tempnam)\(' }
  - { symbol: fopen, class: ssrf, review: true, when: { 1: '^"r' }, unless: { 0: *local } }
  - symbol:
      - "{file_put_contents,unlink,rmdir,mkdir,touch,chmod,chown,opendir,scandir,dir,glob,parse_ini_file}"
      - "{gzopen,gzfile,readgzfile,bzopen,highlight_file,show_source,imagecreatefrom{jpeg,png,gif,webp}}"
      - "{SplFileObject,DirectoryIterator,RecursiveDirectoryIterator,FilesystemIterator,PharData}"
      - "ZipArchive.{open,addFile,extractTo}"
      - "{CURLFile,curl_file_create,php_strip_whitespace,imagecreatefrom{bmp,wbmp,xbm,xpm}}"
    class: path
  - { symbol: [rename, symlink, link], class: path, at: [0, 1] }
  - { symbol: [copy, move_uploaded_file, "image{jpeg,png,gif,webp}"], class: path, at: 1 }
  - { symbol: [file_exists, is_file, is_dir, filesize], class: path, review: true }
  - { symbol: [file_put_contents], class: code, at: 1, name: this PHP file, when: { 0: '\.(?:php|inc|phtml)"$' } }
  - {
      symbol: [fwrite, fputs],
      class: code,
      at: 1,
      name: this PHP file,
      when: { 0: '^fopen\(.*\.(?:php|inc|phtml)", ' },
    }
  - {
      symbol: [file_put_contents, fwrite, fputs, "*.{put,dumpFile,write,put_contents}"],
      class: code,
      at: 1,
      name: this PHP file,
      when: { 1: '^"\s*<\?(?:php|=|\s)' },
    }
  # A server runs an upload whose name ends in .php.
  - {
      symbol: move_uploaded_file,
      class: code,
      at: 1,
      name: "this upload's extension",
      unless: { 1: '\.\w+"$' },
      review: true,
    }
  - symbol: "*.{putFileAs,storeFileAs}"
    class: code
    at: 2
    name: "this upload's extension"
    unless: { 2: '\.\w+"$' }
    review: true
  - symbol: "*.{saveAs,moveTo}"
    class: code
    name: "this upload's extension"
    when: { 0: '\$\{\}"$' }
    review: true
  # It refuses a path that leaves its root, but the root may hold other users' files.
  - symbol: "League.Flysystem.{Filesystem,FilesystemOperator,FilesystemInterface}.{read,readStream,write,writeStream,delete}"
    class: path
    review: true
  - { symbol: [fwrite, fputs, file_put_contents], class: xss, at: 1, needsText: true, when: { 0: '"php://output"' } }
  - {
      symbol:
        [
          "*.move",
          "{Illuminate.Http,Symfony.Component.HttpFoundation.File}.UploadedFile.{move,storeAs,storePubliclyAs}",
        ],
      class: code,
      at: 1,
      name: "this upload's extension",
      when: { 1: 'getClientOriginal|^"[^"]*\$\{\}"$' },
      review: true,
    }
propagators:
  - { symbol: [fread, fgets, fgetc, fgetcsv, fscanf, stream_get_contents, stream_get_line, gzread, gzgets], from: 0 }
  - { symbol: realpath, from: 0, as: normalised }
  - { symbol: dirname, from: 0, as: folder }
  - { symbol: pathinfo, from: 0, as: part }
sanitisers:
  - { symbol: basename, classes: path }
  - { symbol: pathinfo, classes: path, when: { 1: "BASENAME|FILENAME|EXTENSION" } }
  - { symbol: "pathinfo().{basename,filename,extension}", classes: path }
  - symbol:
      [
        "file{size,mtime,ctime,atime,perms,type}",
        tempnam,
        tmpfile,
        sys_get_temp_dir,
        getcwd,
        mime_content_type,
        finfo_file,
      ]
    classes: all
guards:
  - {
      symbol: ["is_{readable,writable,writeable,executable,link,uploaded_file}", feof, fclose, closedir],
      test: nothing,
    }
examples:
  - class: code
    review: true
    flawed: <?php $disk->putFileAs('photos', $photo, $_POST['name']);
    safe: <?php $disk->putFileAs('photos', $photo, $_POST['name'] . '.png');
  - class: path
    flawed: |
      <?php include 'pages/' . $_GET['page'] . '.php';
    safe: |
      <?php include 'pages/' . basename($_GET['page']) . '.php';
  - class: path
    flawed: |
      <?php $path = realpath('/srv/docs/' . $_GET['name']); readfile($path);
    safe: |
      <?php $path = realpath('/srv/docs/' . $_GET['name']); if (strpos($path, '/srv/docs/') === 0) readfile($path);
  - class: ssrf
    flawed: |
      <?php $feed = file_get_contents($_GET['url']);
    safe: |
      <?php $feed = file_get_contents('https://example.org/?q=' . urlencode($_GET['url']));
  - class: sql
    flawed: |
      <?php
      $body = json_decode(file_get_contents('php://input'));
      mysql_query("delete from t where id = $body->id");
    safe: |
      <?php
      $body = json_decode(file_get_contents('php://input'));
      mysql_query('delete from t where id = ' . (int) $body->id);
