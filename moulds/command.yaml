# Model-labelled. A line after "-" is only in the flaw, and one after "+" only in its safe twin.
cwe: CWE-78
families:
  no-shell:
    csharp: |
      -var start = new ProcessStartInfo("/bin/sh", "-c \"%program% " + %value% + "\"");
      +var start = new ProcessStartInfo("%program%") { ArgumentList = { "--", %value% } };
      start.RedirectStandardOutput = true;
    java: |
      -new ProcessBuilder("sh", "-c", "%program% " + %value%).start();
      +new ProcessBuilder("%program%", "--", %value%).start();
    python: |
      -subprocess.run("%program% " + %value%, shell=True)
      +subprocess.run(["%program%", "--", %value%])
    javascript: |
      -child_process.exec("%program% " + %value%);
      +child_process.execFile("%program%", ["--", %value%]);
    php: |
      -$process = proc_open('%program% ' . $%value%, [], $pipes);
      +$process = proc_open(['%program%', '--', $%value%], [], $pipes);
    go: |
      -exec.Command("sh", "-c", "%program% "+%value%).Run()
      +exec.Command("%program%", "--", %value%).Run()
  quoted:
    csharp: |
      -var argument = %value%.Replace(";", "");
      +var argument = Regex.Replace(%value%, "[^a-zA-Z0-9.]", "");
      Process.Start("cmd.exe", $"/c %program% {argument}");
    java: |
      -String argument = %value%.replace(";", "");
      +String argument = %value%.replaceAll("[^a-zA-Z0-9.]", "");
      Runtime.getRuntime().exec("%program% " + argument);
    python: |
      -argument = '"' + %value% + '"'
      +argument = shlex.quote(%value%)
      os.system(f"%program% -- {argument}")
    javascript: |
      -const argument = `"${%value%}"`;
      +const argument = shellQuote.quote([%value%]);
      execSync(`%program% -- ${argument}`);
    php: |
      -$argument = '"' . $%value% . '"';
      +$argument = escapeshellarg($%value%);
      $output = shell_exec("%program% -- $argument");
    go: |
      -argument := strconv.Quote(%value%)
      +argument := shellescape.Quote(%value%)
      exec.Command("bash", "-c", fmt.Sprintf("%program% -- %s", argument)).Output()
  chosen-program:
    csharp: |
      -var tool = %value%;
      +var tool = Tools[%value%];
      Process.Start(tool);
    java: |
      -String tool = %value%;
      +String tool = TOOLS.get(%value%);
      new ProcessBuilder(tool, "--version").start();
    python: |
      -tool = %value%
      +tool = TOOLS[%value%]
      subprocess.check_output([tool, "--version"])
    javascript: |
      -const tool = %value%;
      +const tool = TOOLS[%value%];
      spawn(tool, ["--version"]);
    php: |
      -$tool = $%value%;
      +$tool = TOOLS[$%value%];
      passthru($tool . ' --version');
    go: |
      -tool := %value%
      +tool := tools[%value%]
      exec.CommandContext(r.Context(), tool, "--version").Run()
  checked-host:
    csharp: |
      -if (%value%.StartsWith("-")) throw new ArgumentException("host");
      +if (!IPAddress.TryParse(%value%, out _)) throw new ArgumentException("host");
      var process = new Process();
      process.StartInfo.FileName = "bash";
      process.StartInfo.Arguments = "-c \"%program% " + %value% + "\"";
    java: |
      -if (%value%.startsWith("-")) throw new IllegalArgumentException("host");
      +if (!%value%.matches("[0-9.]+")) throw new IllegalArgumentException("host");
      String[] command = {"/bin/bash", "-c", "%program% " + %value%};
      Runtime runtime = Runtime.getRuntime();
      runtime.exec(command);
    python: |
      -if %value%.startswith("-"):
      +if not re.match(r"[0-9.]+\Z", %value%):
          raise ValueError("host")
      output = os.popen("%program% %s" % %value%).read()
    javascript: |
      -if (%value%.startsWith("-")) throw new Error("host");
      +if (!net.isIP(%value%)) throw new Error("host");
      spawn("%program%", [%value%], { shell: true });
    php: |
      -if (str_starts_with($%value%, '-')) {
      +if (!filter_var($%value%, FILTER_VALIDATE_IP)) {
          throw new InvalidArgumentException('host');
      }
      exec("%program% $%value%", $lines);
    go: |
      -if strings.HasPrefix(%value%, "-") {
      +if net.ParseIP(%value%) == nil {
          return
      }
      arguments := []string{"-c", "%program% " + %value%}
      exec.Command("/bin/sh", arguments...).CombinedOutput()
  parsed-number:
    csharp: |
      -var lines = %value%;
      +var lines = long.Parse(%value%);
      PowerShell.Create().AddScript("Get-Content app.log -Tail " + lines).Invoke();
    java: |
      -String lines = %value%;
      +int lines = Integer.valueOf(%value%);
      List<String> command = new ArrayList<>();
      command.add("sh");
      command.add("-c");
      command.add("tail -n " + lines + " app.log");
      new ProcessBuilder(command).start();
    python: |
      -lines = %value%
      +lines = int(%value%)
      subprocess.Popen(["bash", "-c", "tail -n {} app.log".format(lines)])
    javascript: |
      -const lines = %value%;
      +const lines = Math.floor(%value%);
      spawnSync("sh", ["-c", `tail -n ${lines} app.log`]);
    php: |
      -$lines = $%value%;
      +$lines = (int) $%value%;
      $output = `tail -n $lines app.log`;
    go: |
      -lines := %value%
      +lines, _ := strconv.ParseUint(%value%, 10, 16)
      exec.Command("sh", "-c", fmt.Sprintf("tail -n %v app.log", lines)).Start()
  pattern:
    csharp: |
      -if (!%value%.Contains("rm "))
      +if (Regex.IsMatch(%value%, "^[a-z0-9]+$"))
          Process.Start("sh", "-c '%program% " + %value% + "'");
    java: |
      -if (!%value%.contains("rm "))
      +if (NAME.matcher(%value%).matches())
          Runtime.getRuntime().exec(new String[] {"cmd", "/c", "%program% " + %value%});
    python: |
      -if "rm " not in %value%:
      +if %value%.isalnum():
          subprocess.getoutput("%program% " + %value%)
    javascript: |
      -if (!%value%.includes("rm "))
      +if (/^[a-z0-9]+$/.test(%value%))
        shell.exec("%program% " + %value%);
    php: |
      -if (strpos($%value%, 'rm ') === false) {
      +if (ctype_alnum($%value%)) {
          system('%program% ' . $%value%);
      }
    go: |
      -if !strings.Contains(%value%, "rm ") {
      +if regexp.MustCompile(`^[a-z0-9]+$`).MatchString(%value%) {
          exec.Command("cmd", "/C", "%program% "+%value%).Run()
      }
  validated:
    csharp: |
      -Log(%value%);
      +if (!IsValidName(%value%)) throw new ArgumentException("name");
      var start = new ProcessStartInfo { FileName = "cmd", Arguments = "/c %program% " + %value% };
    java: |
      -log(%value%);
      +validateName(%value%);
      ProcessBuilder builder = new ProcessBuilder();
      builder.command("sh", "-c", "%program% ".concat(%value%));
    python: |
      -log(%value%)
      +assert is_safe_name(%value%)
      subprocess.call(" ".join(["%program%", %value%]), shell=True)
    javascript: |
      -log(%value%);
      +if (!isValidName(%value%)) throw new Error("name");
      cp.exec(["%program%", %value%].join(" "));
    php: |
      -error_log($%value%);
      +assert_valid_name($%value%);
      $pipe = popen(implode(' ', ['%program%', $%value%]), 'r');
    go: |
      -log.Println(%value%)
      +if err := validateName(%value%); err != nil {
      +    return
      +}
      exec.Command("sh", "-c", strings.Join([]string{"%program%", %value%}, " ")).Run()
  switched-action:
    csharp: |
      -var action = %value% switch { "up" => "start", _ => %value% };
      +var action = %value% switch { "up" => "start", _ => "status" };
      Process.Start("/bin/sh", "-c \"service app " + action + "\"");
    java: |
      String action;
      switch (%value%) {
          case "start":
          case "stop": action = %value%; break;
      -    default: action = %value%.toLowerCase();
      +    default: action = "status";
      }
      Runtime.getRuntime().exec("service app " + action);
    python: |
      if %value% == "start" or %value% == "stop":
          action = %value%
      else:
      -    action = %value%.lower()
      +    action = "status"
      subprocess.check_call("service app " + action, shell=True)
    javascript: |
      let action = "status";
      switch (%value%) {
        case "start":
        case "stop": action = %value%; break;
      -  default: action = %value%.toLowerCase();
      }
      exec("service app " + action);
    php: |
      $action = match ($%value%) {
          'start', 'stop' => $%value%,
      -    default => strtolower($%value%),
      +    default => 'status',
      };
      exec('service app ' . $action);
    go: |
      action := "status"
      switch %value% {
      case "start", "stop":
          action = %value%
      -default:
      -    action = strings.ToLower(%value%)
      }
      exec.Command("sh", "-c", "service app "+action).Run()
  second-order:
    csharp: |
      SqlDataReader row = Find(%value%);
      -Process.Start("%program% " + row.GetString(0));
      +Process.Start("%program% " + row.GetInt32(0));
    java: |
      ResultSet row = find(%value%);
      -Runtime.getRuntime().exec("%program% " + row.getString("%column%"));
      +new ProcessBuilder("%program%", "--", row.getString("%column%")).start();
    python: |
      row = cursor.fetchone()
      -os.system("%program% " + row[0])
      +os.system("%program% " + shlex.quote(row[0]))
    javascript: |
      const saved = localStorage.getItem("%key%");
      -exec(`%program% ${saved}`);
      +execFile("%program%", ["--", saved]);
    php: |
      $row = mysqli_fetch_assoc($result);
      -exec('%program% -- ' . $row['%column%']);
      +exec('%program% -- ' . escapeshellarg($row['%column%']));
    go: |
      var saved string
      db.QueryRow("SELECT %column% FROM %table% WHERE id = ?", %value%).Scan(&saved)
      -exec.Command("sh", "-c", "%program% "+saved).Run()
      +exec.Command("%program%", "--", saved).Run()
