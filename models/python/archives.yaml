version: 1
language: python
library: tarfile, zipfile and other archives
types:
  tarfile.TarFile: ["tarfile.{open,TarFile.open}()"]
  tarfile.TarInfo: ["tarfile.TarFile.{getmembers,getmember,next}()"]
  zipfile.ZipFile: [rarfile.RarFile, pyzipper.AESZipFile]
  zipfile.ZipInfo: ["zipfile.ZipFile.{infolist(),getinfo(),filelist}"]
names:
  tarfile.TarFile: [tar, tar_file, tarball]
  zipfile.ZipFile: [zip_file, zip_ref, zf, zipf]
sources:
  - symbol:
      - "tarfile.{TarFile,TarInfo}.{name,path,linkname,linkpath}"
      - "tarfile.TarFile.getnames"
      - "zipfile.{ZipFile.namelist,ZipInfo.filename,ZipInfo.orig_filename}"
      - "py7zr.SevenZipFile.getnames"
      - "libarchive.{file_reader,memory_reader}().{pathname,path,linkpath}"
      - "*.{namelist,infolist().filename}"
    trust: archive
  - { symbol: [tarfile.TarFile.extractfile, "zipfile.ZipFile.{read,open}"], trust: stored }
sinks:
  # zipfile's own extract methods drop ".." and leading separators. tarfile's need a filter.
  - symbol: tarfile.TarFile.extractall
    class: path
    itself: archive
    unless: { filter: &filtered "^(?!$|null$|.*fully_trusted)", members: ., 1: ., receiver: extraction_filter }
  - symbol: tarfile.TarFile.extract
    class: path
    itself: archive
    review: true
    unless: { filter: *filtered, 0: '^"[^$]*"$' }
  - symbol: tarfile.TarFile.extractall
    class: path
    itself: archive
    review: true
    when: { call: 'members: |, [^:]*\)$' }
    unless: { filter: *filtered }
  - { symbol: tarfile.TarFile.extract, class: path, at: [0, member], unless: { filter: *filtered } }
  - symbol: shutil.unpack_archive
    class: path
    itself: archive
    review: true
    unless: { filter: *filtered, call: 'zip"' }
  - { symbol: "{tarfile.TarFile,zipfile.ZipFile}.extractall", class: path, at: [0, path] }
  - { symbol: "{tarfile.TarFile,zipfile.ZipFile}.extract", class: path, at: [1, path] }
  - { symbol: shutil.unpack_archive, class: path, at: [1, extract_dir] }
  - { symbol: [tarfile.TarFile.add, zipfile.ZipFile.write], class: path, at: [0, name, filename] }
  - { symbol: [tarfile.open, zipfile.ZipFile], class: path, when: { 0: '^"|\bjoin\(|Path\(' } }
guards:
  - { symbol: ["tarfile.{TarFile,TarInfo}.{isfile,isdir,isreg,issym,islnk}", zipfile.ZipInfo.is_dir], test: nothing }
examples:
  - class: path
    flawed: |
      import tarfile
      with tarfile.open("sent.tar") as bundle:
          bundle.extractall("/srv")
    safe: |
      import tarfile
      with tarfile.open("sent.tar") as bundle:
          bundle.extractall("/srv", filter="data")
  - class: path
    flawed: |
      import os, tarfile
      for member in tarfile.open("sent.tar"):
          open(os.path.join("/srv", member.name), "wb")
    safe: |
      import os, tarfile
      for member in tarfile.open("sent.tar"):
          open(os.path.join("/srv", os.path.basename(member.name)), "wb")
  - class: path
    flawed: |
      import os, zipfile
      with zipfile.ZipFile("sent.zip") as bundle:
          for name in bundle.namelist():
              open(os.path.join("/srv", name), "wb").write(bundle.read(name))
    safe: |
      import zipfile
      with zipfile.ZipFile("sent.zip") as bundle:
          for name in bundle.namelist():
              bundle.extract(name, "/srv")
