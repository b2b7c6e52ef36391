# Model-labelled. A line after "-" is only in the flaw, and one after "+" only in its safe twin.
cwe: CWE-79
families:
  encoded:
    csharp: |
      -Response.Write("<%tag%>" + %value% + "</%tag%>");
      +Response.Write("<%tag%>" + HttpUtility.HtmlEncode(%value%) + "</%tag%>");
    java: |
      -response.getWriter().println("<%tag%>" + %value% + "</%tag%>");
      +response.getWriter().println("<%tag%>" + Encode.forHtml(%value%) + "</%tag%>");
    python: |
      -page = make_response(f"<%tag%>{%value%}</%tag%>")
      +page = make_response(f"<%tag%>{escape(%value%)}</%tag%>")
    javascript: |
      -res.send(`<%tag%>${%value%}</%tag%>`);
      +res.send(`<%tag%>${escapeHtml(%value%)}</%tag%>`);
    php: |
      -echo '<%tag%>' . $%value% . '</%tag%>';
      +echo '<%tag%>' . htmlspecialchars($%value%, ENT_QUOTES) . '</%tag%>';
    go: |
      -fmt.Fprintf(w, "<%tag%>%s</%tag%>", %value%)
      +fmt.Fprintf(w, "<%tag%>%s</%tag%>", html.EscapeString(%value%))
  not-a-page:
    csharp: |
      -var result = Content(%value%, "text/html");
      +var result = Content(%value%, "text/plain");
    java: |
      -response.setContentType("text/html");
      +response.setContentType("application/json");
      response.getWriter().write(%value%);
    python: |
      -page = HttpResponse(%value%)
      +page = HttpResponse(%value%, content_type="text/plain")
    javascript: |
      -res.status(404).send(%value%);
      +res.status(404).send({ missing: %value% });
    php: |
      -$response = response($%value%, 404);
      +$response = response()->json(['missing' => $%value%], 404);
    go: |
      -w.Header().Set("Content-Type", "text/html")
      +w.Header().Set("Content-Type", "text/plain")
      w.Write([]byte(%value%))
  replaced:
    csharp: |
      -var shown = %value%.Replace("<script>", "");
      +var shown = %value%.Replace("&", "&amp;").Replace("<", "&lt;");
      panel.InnerHtml = "<%tag%>" + shown + "</%tag%>";
    java: |
      -String shown = %value%.replace("<script>", "");
      +String shown = %value%.replace("&", "&amp;").replace("<", "&lt;");
      PrintWriter out = response.getWriter();
      out.printf("<%tag%>%s</%tag%>", shown);
    python: |
      -shown = %value%.replace("<script>", "")
      +shown = %value%.replace("&", "&amp;").replace("<", "&lt;")
      banner = mark_safe("<%tag%>%s</%tag%>" % shown)
    javascript: |
      -const shown = %value%.replace("<script>", "");
      +const shown = %value%.replace(/&/g, "&amp;").replace(/</g, "&lt;");
      panel.innerHTML = "<%tag%>" + shown + "</%tag%>";
    php: |
      -$shown = str_replace('<script>', '', $%value%);
      +$shown = str_replace(['&', '<'], ['&amp;', '&lt;'], $%value%);
      printf('<%tag%>%s</%tag%>', $shown);
    go: |
      -shown := strings.ReplaceAll(%value%, "<script>", "")
      +shown := strings.ReplaceAll(strings.ReplaceAll(%value%, "&", "&amp;"), "<", "&lt;")
      io.WriteString(w, "<%tag%>"+shown+"</%tag%>")
  sanitised-rows:
    csharp: |
      var html = new StringBuilder("<ul>");
      foreach (var part in %value%.Split(';'))
      -    html.AppendFormat("<li>{0}</li>", part.ToUpper());
      +    html.AppendFormat("<li>{0}</li>", new HtmlSanitizer().Sanitize(part));
      ViewBag.List = new HtmlString(html.ToString());
    java: |
      StringBuilder html = new StringBuilder("<ul>");
      for (String part : %value%.split(";"))
      -    html.append("<li>").append(part.toUpperCase()).append("</li>");
      +    html.append("<li>").append(Jsoup.clean(part, Safelist.basic())).append("</li>");
      response.getOutputStream().print(html.toString());
    python: |
      rows = "<ul>"
      for part in %value%.split(";"):
      -    rows += "<li>" + part.upper() + "</li>"
      +    rows += "<li>" + bleach.clean(part) + "</li>"
      page = HTMLResponse(content=rows)
    javascript: |
      let html = "<ul>";
      for (const part of %value%.split(";"))
      -  html += `<li>${part.toUpperCase()}</li>`;
      +  html += `<li>${DOMPurify.sanitize(part)}</li>`;
      document.body.insertAdjacentHTML("beforeend", html);
    php: |
      $html = '<ul>';
      foreach (explode(';', $%value%) as $part) {
      -    $html .= '<li>' . ucfirst($part) . '</li>';
      +    $html .= '<li>' . wp_kses_post($part) . '</li>';
      }
      print $html;
    go: |
      rows := "<ul>"
      for _, part := range strings.Split(%value%, ";") {
      -    rows += "<li>" + strings.ToUpper(part) + "</li>"
      +    rows += "<li>" + bluemonday.UGCPolicy().Sanitize(part) + "</li>"
      }
      page.Execute(w, template.HTML(rows))
  parsed-number:
    csharp: |
      -var page = %value%;
      +var page = Convert.ToInt32(%value%);
      lblPage.Text = "Page " + page;
    java: |
      -String page = %value%;
      +int page = Integer.parseInt(%value%);
      response.getWriter().append("Page " + page);
    python: |
      -number = %value%
      +number = int(%value%)
      page = Response("Page " + str(number))
    javascript: |
      -const page = %value%;
      +const page = Number(%value%);
      res.end("Page " + page);
    php: |
      -$page = $%value%;
      +$page = (int) $%value%;
      echo "<%tag%>Page $page</%tag%>";
    go: |
      -page := %value%
      +page, _ := strconv.Atoi(%value%)
      fmt.Fprintln(w, "<%tag%>Page", page)
  allow-list:
    csharp: |
      -if (%value%.Contains("script")) %value% = "light";
      +if (%value% != "dark") %value% = "light";
      Response.WriteAsync($"<body class='{%value%}'>");
    java: |
      -if (%value%.contains("script")) %value% = "light";
      +if (!"dark".equals(%value%)) %value% = "light";
      response.getWriter().print("<body class='" + %value% + "'>");
    python: |
      -if "script" in %value%:
      +if %value% not in THEMES:
          %value% = "light"
      page = Markup(f"<body class='{%value%}'>")
    javascript: |
      -if (%value%.includes("script")) %value% = "light";
      +if (!THEMES.has(%value%)) %value% = "light";
      res.write(`<body class="${%value%}">`);
    php: |
      -if (str_contains($%value%, 'script')) {
      +if (!in_array($%value%, THEMES, true)) {
          $%value% = 'light';
      }
      ?>
      <body class="<?= $%value% ?>">
      <?php
    go: |
      -if strings.Contains(%value%, "script") {
      +if %value% != "dark" {
          %value% = "light"
      }
      fmt.Fprintf(w, `<body class="%s">`, %value%)
  text-or-template:
    csharp: |
      -ViewData["Note"] = Html.Raw(%value%);
      +ViewData["Note"] = %value%;
      ViewData["Rule"] = Html.Raw("<hr>");
    java: |
      -response.getWriter().println(%value%.toLowerCase());
      +response.getWriter().println(HtmlUtils.htmlEscape(%value%.toLowerCase()));
    python: |
      -page = render_template_string("<%tag%>{{ shown }}</%tag%>", shown=Markup(%value%))
      +page = render_template_string("<%tag%>{{ shown }}</%tag%>", shown=%value%)
    javascript: |
      -$("#note").html(%value%);
      +$("#note").html("<%tag%></%tag%>").children().text(%value%);
    php: |
      ?>
      -<%tag%><?php echo $%value%; ?></%tag%>
      +<%tag%><?php echo esc_html($%value%); ?></%tag%>
      <?php
    go: |
      -page.Execute(w, map[string]any{"Note": template.HTML(%value%)})
      +page.Execute(w, map[string]any{"Note": %value%})
  callback-name:
    csharp: |
      -if (%value%.Length < 64)
      +if (Regex.IsMatch(%value%, @"^\w+$"))
          Response.Write("<script>" + %value% + "(1)</script>");
    java: |
      -if (%value%.length() < 64)
      +if (Pattern.matches("\\w+", %value%))
          response.getWriter().format("<script>%s(1)</script>", %value%);
    python: |
      -if len(%value%) < 64:
      +if %value%.isidentifier():
          page = HttpResponse("<script>{}(1)</script>".format(%value%))
    javascript: |
      -if (%value%.length < 64)
      +if (%value%.match(/^\w+$/))
        document.write("<script>" + %value% + "(1)</script>");
    php: |
      -if (strlen($%value%) < 64) {
      +if (preg_match('/^\w+$/', $%value%)) {
          echo '<script>' . htmlentities($%value%) . '(1)</script>';
      }
    go: |
      -if len(%value%) < 64 {
      +if ok, _ := regexp.MatchString(`^\w+$`, %value%); ok {
          fmt.Fprint(w, "<script>"+%value%+"(1)</script>")
      }
  own-cleaner:
    csharp: |
      -litNote.Text = Emphasise(%value%);
      +litNote.Text = CleanMarkup(%value%);
    java: |
      -response.getWriter().write("<%tag%>" + StringUtils.reverse(%value%));
      +response.getWriter().write("<%tag%>" + escapeText(%value%));
    python: |
      -page = make_response("<%tag%>" + markdown(%value%))
      +page = make_response("<%tag%>" + sanitize_markup(%value%))
    javascript: |
      -res.send("<%tag%>" + marked(%value%));
      +res.send("<%tag%>" + escapeText(%value%));
    php: |
      -echo '<%tag%>', emphasise($%value%);
      +echo '<%tag%>', clean_markup($%value%);
    go: |
      -fmt.Fprint(w, "<%tag%>"+emphasise(%value%))
      +fmt.Fprint(w, "<%tag%>"+escapeText(%value%))
  second-order:
    csharp: |
      SqlDataReader row = Find(%value%);
      -Response.Write("<%tag%>" + row.GetString(0));
      +Response.Write("<%tag%>" + WebUtility.HtmlEncode(row.GetString(0)));
    java: |
      ResultSet row = find(%value%);
      -response.getWriter().print(row.getString("%column%"));
      +response.getWriter().print(StringEscapeUtils.escapeHtml4(row.getString("%column%")));
    python: |
      row = cursor.fetchone()
      -page = make_response("<%tag%>" + row[0])
      +page = make_response("<%tag%>" + html.escape(row[0]))
    javascript: |
      const saved = localStorage.getItem("%key%");
      -panel.innerHTML = saved;
      +panel.textContent = saved;
    php: |
      $row = mysqli_fetch_assoc($result);
      -echo "<%tag%>{$row['%column%']}</%tag%>";
      +echo '<%tag%>' . htmlentities($row['%column%']) . '</%tag%>';
    go: |
      var saved string
      db.QueryRow("SELECT %column% FROM %table% WHERE id = ?", %value%).Scan(&saved)
      -fmt.Fprintf(w, "<%tag%>%s</%tag%>", saved)
      +fmt.Fprintf(w, "<%tag%>%s</%tag%>", template.HTMLEscapeString(saved))
