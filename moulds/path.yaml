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
    php: |
      -$text = file_get_contents('%folder%/' . $%value%);
      +$text = file_get_contents('%folder%/' . basename($%value%));
    go: |
      -os.ReadFile(filepath.Join("%folder%", %value%))
      +os.ReadFile(filepath.Join("%folder%", filepath.Base(%value%)))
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
    php: |
      -$full = '%folder%/' . $%value%;
      +$full = realpath('%folder%/' . $%value%);
      if (strpos($full, '%folder%/') !== 0) {
          throw new RuntimeException('outside');
      }
      readfile($full);
    go: |
      -full := "%folder%/" + %value%
      +full := filepath.Join("%folder%", %value%)
      if !strings.HasPrefix(full, "%folder%/") {
          return
      }
      os.Open(full)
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
    php: |
      -if (str_ends_with($%value%, '.txt')) {
      +if (!str_contains($%value%, '..')) {
          unlink("%folder%/$%value%");
      }
    go: |
      -if strings.HasSuffix(%value%, ".txt") {
      +if !strings.Contains(%value%, "..") {
          os.Remove("%folder%/" + %value%)
      }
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
    php: |
      -$safe = str_replace('../', '', $%value%);
      +$safe = preg_replace('/\W/', '_', $%value%);
      file_put_contents("%folder%/{$safe}.log", 'done');
    go: |
      -safe := strings.ReplaceAll(%value%, "../", "")
      +safe := regexp.MustCompile(`\W`).ReplaceAllString(%value%, "_")
      os.WriteFile(fmt.Sprintf("%folder%/%s.log", safe), []byte("done"), 0o600)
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
    php: |
      -$id = $%value%;
      +$id = intval($%value%);
      move_uploaded_file($_FILES['file']['tmp_name'], '%folder%/' . $id . '.pdf');
    go: |
      -id := %value%
      +id := uuid.MustParse(%value%).String()
      os.RemoveAll(filepath.Join("%folder%", id))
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
    php: |
      -if (file_exists('%folder%/' . $%value%)) {
      +if (in_array($%value%, DOCUMENTS, true)) {
          $handle = fopen('%folder%/' . $%value%, 'rb');
      }
    go: |
      -if %value% != "" {
      +if slices.Contains(documents, %value%) {
          http.ServeFile(w, r, %value%)
      }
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
    php: |
      -$response = response()->download('%folder%/' . $%value%);
      +$response = response()->download('%folder%/latest.pdf', $%value%);
    go: |
      -os.Open(filepath.Join("%folder%", filepath.Clean(%value%)))
      +os.OpenInRoot("%folder%", %value%)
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
    php: |
      -if ($%value% === '') {
      +if (!preg_match('/^[a-z]{2}$/', $%value%)) {
          $%value% = 'en';
      }
      include '%folder%/' . $%value% . '/messages.php';
    go: |
      -if %value% == "" {
      +if !filepath.IsLocal(%value%) {
          %value% = "en"
      }
      os.ReadDir(path.Join("%folder%", %value%))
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
    php: |
      -copy('%folder%/' . with_suffix($%value%), $backup);
      +copy('%folder%/' . safe_name($%value%), $backup);
    go: |
      -os.Create("%folder%/" + withSuffix(%value%))
      +os.Create("%folder%/" + slugify(%value%))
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
    php: |
      $row = mysqli_fetch_assoc($result);
      -readfile('%folder%/' . $row['%column%']);
      +readfile('%folder%/' . basename($row['%column%']));
    go: |
      var saved string
      db.QueryRow("SELECT %column% FROM %table% WHERE id = ?", %value%).Scan(&saved)
      -os.ReadFile(filepath.Join("%folder%", saved))
      +os.ReadFile(filepath.Join("%folder%", filepath.Base(saved)))
