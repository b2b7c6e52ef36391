# Model-labelled. A line after "-" is only in the flaw, and one after "+" only in its safe twin.
cwe: CWE-94
families:
  plain-data:
    csharp: |
      -var settings = CSharpScript.EvaluateAsync(%value%).Result;
      +var settings = JsonSerializer.Deserialize<Settings>(%value%);
    java: |
      -Object settings = new ScriptEngineManager().getEngineByName("js").eval("(" + %value% + ")");
      +Object settings = new ObjectMapper().readTree(%value%);
    python: |
      -settings = eval(%value%)
      +settings = ast.literal_eval(%value%)
    javascript: |
      -const settings = eval("(" + %value% + ")");
      +const settings = JSON.parse(%value%);
    php: |
      -$settings = eval("return $%value%;");
      +$settings = json_decode($%value%, true);
    go: |
      -settings, _ := goja.New().RunString("(" + %value% + ")")
      +var settings map[string]any
      +json.Unmarshal([]byte(%value%), &settings)
      store.Save(settings)
  template-variable:
    csharp: |
      -var text = Engine.Razor.RunCompile("Hello " + %value%, "%route%");
      +var text = Engine.Razor.RunCompile("Hello @Model.Name", "%route%", null, new { Name = %value% });
    java: |
      VelocityContext variables = new VelocityContext();
      -Velocity.evaluate(variables, new StringWriter(), "%route%", "Hello " + %value%);
      +variables.put("who", %value%);
      +Velocity.evaluate(variables, new StringWriter(), "%route%", "Hello $who");
    python: |
      -text = jinja2.Template("Hello " + %value%).render()
      +text = jinja2.Template("Hello {{ who }}").render(who=%value%)
    javascript: |
      -const text = ejs.render("Hello " + %value%);
      +const text = ejs.render("Hello <%= who %>", { who: %value% });
    php: |
      $twig = new \Twig\Environment(new \Twig\Loader\ArrayLoader());
      -$text = $twig->createTemplate('Hello ' . $%value%)->render();
      +$text = $twig->createTemplate('Hello {{ who }}')->render(['who' => $%value%]);
    go: |
      -greeting := template.Must(template.New("%route%").Parse("Hello " + %value%))
      +greeting := template.Must(template.New("%route%").Parse("Hello {{.Who}}"))
      greeting.Execute(&mail, Message{Who: %value%, Account: account})
  parsed-number:
    csharp: |
      -var amount = %value%.Trim();
      +var amount = decimal.Parse(%value%);
      var total = CSharpScript.RunAsync($"{amount} * 1.2m").Result;
    java: |
      -String amount = %value%.trim();
      +double amount = Double.parseDouble(%value%);
      Object total = new SpelExpressionParser().parseExpression(amount + " * 1.2").getValue();
    python: |
      -amount = %value%.strip()
      +amount = float(%value%)
      total = eval(f"{amount} * 1.2")
    javascript: |
      -const amount = %value%.trim();
      +const amount = Number(%value%);
      const total = vm.runInNewContext(`${amount} * 1.2`);
    php: |
      -$amount = trim($%value%);
      +$amount = floatval($%value%);
      eval('$total = ' . $amount . ' * 1.2;');
    go: |
      -amount := strings.TrimSpace(%value%)
      +amount, _ := strconv.ParseFloat(%value%, 64)
      otto.New().Run(fmt.Sprintf("%v * 1.2", amount))
  bound-variable:
    csharp: |
      -CSharpScript.EvaluateAsync<bool>("Row.Owner == \"" + %value% + "\"", globals: new Scope()).Wait();
      +CSharpScript.EvaluateAsync<bool>("Row.Owner == Who", globals: new Scope { Who = %value% }).Wait();
    java: |
      GroovyShell shell = new GroovyShell();
      -shell.evaluate("row.owner == '" + %value% + "'");
      +shell.setVariable("who", %value%);
      +shell.evaluate("row.owner == who");
    python: |
      -exec("keep = row.owner == '%s'" % %value%, {"row": row})
      +exec("keep = row.owner == who", {"row": row, "who": %value%})
    javascript: |
      -const keep = new Function("row", `return row.owner === "${%value%}"`)(row);
      +const keep = new Function("row", "who", "return row.owner === who")(row, %value%);
    php: |
      -$keep = create_function('$row', 'return $row->owner === "' . $%value% . '";');
      +$keep = fn ($row) => $row->owner === $%value%;
    go: |
      state := lua.NewState()
      -state.DoString("keep = row.owner == '" + %value% + "'")
      +state.SetGlobal("who", lua.LString(%value%))
      +state.DoString("keep = row.owner == who")
  allow-list:
    csharp: |
      -if (%value%.Contains("Process")) throw new ArgumentException("operator");
      +if (!Operators.Contains(%value%)) throw new ArgumentException("operator");
      var script = CSharpScript.Create<int>("Left " + %value% + " Right");
      script.RunAsync().Wait();
    java: |
      -if (%value%.contains("Runtime")) throw new IllegalArgumentException("operator");
      +if (!OPERATORS.contains(%value%)) throw new IllegalArgumentException("operator");
      Object result = MVEL.eval("left " + %value% + " right", operands);
    python: |
      -if "import" in %value%:
      +if %value% not in ("+", "-", "*"):
          raise ValueError("operator")
      result = eval("left " + %value% + " right", {"__builtins__": {}}, operands)
    javascript: |
      -if (%value%.includes("require")) throw new Error("operator");
      +if (!["+", "-", "*"].includes(%value%)) throw new Error("operator");
      const result = new vm.Script("left " + %value% + " right").runInThisContext();
    php: |
      -if (stripos($%value%, 'system') !== false) {
      +if (!in_array($%value%, ['+', '-', '*'], true)) {
          throw new InvalidArgumentException('operator');
      }
      $result = eval('return $left ' . $%value% . ' $right;');
    go: |
      -if strings.Contains(%value%, "os.") {
      +if !slices.Contains([]string{"+", "-", "*"}, %value%) {
          return
      }
      interp.New(interp.Options{}).Eval("left " + %value% + " right")
  pattern:
    csharp: |
      -if (Regex.IsMatch(%value%, "^[a-z]+"))
      +if (Regex.IsMatch(%value%, "^[a-z]+$"))
          CSharpScript.EvaluateAsync("Row.Total_" + %value%).Wait();
    java: |
      -if (%value%.matches("[a-z].*"))
      +if (%value%.matches("[a-z]+"))
          Ognl.getValue("totals." + %value%, row);
    python: |
      -if re.match("[a-z]+", %value%):
      +if re.fullmatch("[a-z]+", %value%):
          total = eval("row.total_" + %value%)
    javascript: |
      -if (/^[a-z]+/.test(%value%))
      +if (/^[a-z]+$/.test(%value%))
        eval("row.total_" + %value%);
    php: |
      -if (preg_match('/^[a-z]+/', $%value%)) {
      +if (preg_match('/^[a-z]+$/', $%value%)) {
          eval("\$total = \$row->total_$%value%;");
      }
    go: |
      -if regexp.MustCompile(`^[a-z]+`).MatchString(%value%) {
      +if regexp.MustCompile(`^[a-z]+$`).MatchString(%value%) {
          vm := goja.New()
          vm.RunString("row.total_" + %value%)
      }
  chosen-template:
    csharp: |
      -var source = %value%;
      +var source = Layouts[%value%];
      var text = new RazorLightEngineBuilder().Build().CompileRenderStringAsync("%route%", source, model).Result;
    java: |
      -String source = %value%;
      +String source = LAYOUTS.get(%value%);
      new freemarker.template.Template("%route%", new StringReader(source), configuration).process(model, new StringWriter());
    python: |
      -source = %value%
      +source = LAYOUTS[%value%]
      text = jinja2.Environment().from_string(source).render(model)
    javascript: |
      -const source = %value%;
      +const source = LAYOUTS[%value%];
      const text = pug.compile(source)(model);
    php: |
      -$source = $%value%;
      +$source = LAYOUTS[$%value%];
      $text = Blade::render($source, $model);
    go: |
      -source := %value%
      +source := layouts[%value%]
      layout, err := template.New("%route%").Funcs(helpers).Parse(source)
      if err == nil {
          layout.Execute(&mail, model)
      }
  own-script:
    csharp: |
      -var rule = string.IsNullOrEmpty(%value%) ? "true" : %value%;
      +var rule = string.IsNullOrEmpty(%value%) ? "true" : "Row.Active";
      new CSharpCodeProvider().CompileAssemblyFromSource(options, "class Rule { bool Holds() => " + rule + "; }");
    java: |
      -String rule = %value%.isEmpty() ? "true" : %value%;
      +String rule = %value%.isEmpty() ? "true" : "row.active";
      new JexlBuilder().create().createExpression(rule).evaluate(variables);
    python: |
      -rule = %value% or "True"
      +rule = "row.active" if %value% else "True"
      exec(compile("holds = " + rule, "<rule>", "exec"))
    javascript: |
      -const rule = %value% || "true";
      +const rule = %value% ? "row.active" : "true";
      const text = nunjucks.renderString(`{% if ${rule} %}yes{% endif %}`, { row });
    php: |
      -$rule = $%value% ?: 'is_object';
      +$rule = $%value% ? 'is_active' : 'is_object';
      $holds = call_user_func($rule, $row);
    go: |
      rule := "true"
      if %value% != "" {
      -    rule = %value%
      +    rule = "row.active"
      }
      otto.New().Eval(rule)
