# Model-labelled. A line after "-" is only in the flaw, and one after "+" only in its safe twin.
cwe: CWE-22
families:
  file-name-only:
    csharp: |
      -var text = File.ReadAllText(Path.Combine("%folder%", %value%));
      +var text = File.ReadAllText(Path.Combine("%folder%", Path.GetFileName(%value%)));
    java: |
      -InputStream in = new FileInputStream(new File("%folder%", %value%));
      +InputStream in = new FileInputStream(new File("%folder%", FilenameUtils.getName(%value%)));
    python: |
      -content = open(os.path.join("%folder%", %value%)).read()
      +content = open(os.path.join("%folder%", secure_filename(%value%))).read()
    javascript: |
      -const text = fs.readFileSync(path.join("%folder%", %value%));
      +const text = fs.readFileSync(path.join("%folder%", path.basename(%value%)));
  resolved-prefix:
    csharp: |
      -var full = Path.Combine("%folder%", %value%);
      +var full = Path.GetFullPath(Path.Combine("%folder%", %value%));
      if (!full.StartsWith("%folder%/")) throw new UnauthorizedAccessException();
      var stream = new FileStream(full, FileMode.Open);
    java: |
      -Path full = Paths.get("%folder%", %value%);
      +Path full = Paths.get("%folder%", %value%).normalize();
      if (!full.startsWith("%folder%")) throw new SecurityException();
      byte[] bytes = Files.readAllBytes(full);
    python: |
      -full = os.path.join("%folder%", %value%)
      +full = os.path.realpath(os.path.join("%folder%", %value%))
      if not full.startswith("%folder%/"):
          raise PermissionError(full)
      reply = send_file(full)
    javascript: |
      -const full = "%folder%/" + %value%;
      +const full = path.resolve("%folder%", %value%);
      if (!full.startsWith("%folder%/")) throw new Error("outside");
      fs.createReadStream(full).pipe(res);
  no-dots:
    csharp: |
      -if (%value%.EndsWith(".txt"))
      +if (!%value%.Contains(".."))
          File.Delete("%folder%/" + %value%);
    java: |
      -if (%value%.endsWith(".txt"))
      +if (!%value%.contains(".."))
          new File("%folder%/" + %value%).delete();
    python: |
      -if %value%.endswith(".txt"):
      +if ".." not in %value%:
          os.remove("%folder%/" + %value%)
    javascript: |
      -if (%value%.endsWith(".txt"))
      +if (%value%.indexOf("..") === -1)
        fs.unlinkSync("%folder%/" + %value%);
  stripped-characters:
    csharp: |
      -var safe = %value%.Replace("../", "");
      +var safe = Regex.Replace(%value%, @"\W", "_");
      File.WriteAllText($"%folder%/{safe}.log", "done");
    java: |
      -String safe = %value%.replace("../", "");
      +String safe = %value%.replaceAll("\\W", "_");
      try (Writer writer = new FileWriter("%folder%/" + safe + ".log")) { writer.write("done"); }
    python: |
      -safe = %value%.replace("../", "")
      +safe = re.sub(r"\W", "_", %value%)
      (Path("%folder%") / safe).write_text("done")
    javascript: |
      -const safe = %value%.replace("../", "");
      +const safe = %value%.replace(/\W/g, "_");
      fs.writeFile(`%folder%/${safe}.log`, "done", () => {});
  by-id:
    csharp: |
      -var id = %value%;
      +var id = Guid.Parse(%value%);
      Response.TransmitFile(Server.MapPath("~/files/" + id + ".pdf"));
    java: |
      -String id = %value%;
      +UUID id = UUID.fromString(%value%);
      Files.copy(request.getInputStream(), Path.of("%folder%").resolve(id + ".pdf"));
    python: |
      -number = %value%
      +number = uuid.UUID(%value%)
      shutil.rmtree(f"%folder%/{number}")
    javascript: |
      -const id = %value%;
      +const id = Number.parseInt(%value%, 10);
      res.download(path.resolve("%folder%", `${id}`));
  known-file:
    csharp: |
      -if (File.Exists(%value%))
      +if (Documents.Contains(%value%))
          using (var reader = new StreamReader(%value%)) { reader.ReadToEnd(); }
    java: |
      -if (%value% != null)
      +if (DOCUMENTS.contains(%value%))
          new FileReader(%value%).close();
    python: |
      -if os.path.isfile(%value%):
      +if %value% in os.listdir("%folder%"):
          reply = FileResponse(%value%)
    javascript: |
      -if (fs.existsSync(%value%))
      +if (DOCUMENTS.includes(%value%))
        fs.promises.readFile(%value%);
  confined-by-the-framework:
    csharp: |
      -var file = PhysicalFile(Path.Join("%folder%", %value%), "application/pdf");
      +var file = PhysicalFile(Path.Join("%folder%", "latest.pdf"), "application/pdf", %value%);
    java: |
      -Resource resource = new FileSystemResource("%folder%/" + %value%);
      +Resource resource = new FileSystemResource("%folder%/" + new File(%value%).getName());
    python: |
      -reply = send_file("%folder%/" + %value%)
      +reply = send_from_directory("%folder%", %value%)
    javascript: |
      -res.sendFile(path.join("%folder%", %value%));
      +res.sendFile(%value%, { root: "%folder%" });
  locale-folder:
    csharp: |
      -if (%value%.Length == 0) %value% = "en";
      +if (!Regex.IsMatch(%value%, "^[a-z]{2}$")) %value% = "en";
      var names = Directory.GetFiles(string.Concat("%folder%/", %value%));
    java: |
      -if (%value%.isBlank()) %value% = "en";
      +if (!%value%.matches("[a-z]{2}")) %value% = "en";
      File[] names = new File("%folder%", %value%).listFiles();
    python: |
      -if not %value%:
      +if not %value%.isalpha():
          %value% = "en"
      names = os.listdir("%folder%/{}".format(%value%))
    javascript: |
      -if (%value% === "") %value% = "en";
      +if (!/^[a-z]{2}$/.test(%value%)) %value% = "en";
      const names = fs.readdirSync(path.join("%folder%", %value%));
  own-cleaner:
    csharp: |
      -var bytes = File.ReadAllBytes("%folder%/" + AddSuffix(%value%));
      +var bytes = File.ReadAllBytes("%folder%/" + SafeName(%value%));
    java: |
      -Files.delete(Paths.get("%folder%", withSuffix(%value%)));
      +Files.delete(Paths.get("%folder%", DigestUtils.sha256Hash(%value%)));
    python: |
      -os.unlink(os.path.expanduser(%value%))
      +os.unlink(clean_name(%value%))
    javascript: |
      -fs.rmSync("%folder%/" + withSuffix(%value%));
      +fs.rmSync("%folder%/" + slugify(%value%));
  second-order:
    csharp: |
      SqlDataReader row = Find(%value%);
      -File.OpenRead(row.GetString(0));
      +File.OpenRead(Path.GetFileName(row.GetString(0)));
    java: |
      ResultSet row = find(%value%);
      -Files.readString(Paths.get("%folder%", row.getString("%column%")));
      +Files.readString(Paths.get("%folder%", "file" + row.getLong("id")));
    python: |
      row = cursor.fetchone()
      -reply = send_file(os.path.join("%folder%", row[0]))
      +reply = send_file(safe_join("%folder%", row[0]))
    javascript: |
      const saved = sessionStorage.getItem("%key%");
      -fs.readFileSync(saved);
      +fs.readFileSync(path.basename(saved));
