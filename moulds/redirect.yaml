# Model-labelled. A line after "-" is only in the flaw, and one after "+" only in its safe twin.
cwe: CWE-601
families:
  fixed-path:
    csharp: |
      -Response.Redirect(%value%);
      +Response.Redirect("/%table%?q=" + Uri.EscapeDataString(%value%));
    java: |
      -response.sendRedirect(%value%);
      +response.sendRedirect("/%table%?q=" + URLEncoder.encode(%value%, "UTF-8"));
    python: |
      -reply = redirect(%value%)
      +reply = redirect(url_for("%table%", q=%value%))
    javascript: |
      -res.redirect(%value%);
      +res.redirect(`/%table%?q=${encodeURIComponent(%value%)}`);
    php: |
      -header('Location: ' . $%value%);
      +header('Location: /%table%.php?q=' . urlencode($%value%));
    go: |
      -http.Redirect(w, r, %value%, http.StatusFound)
      +http.Redirect(w, r, "/%table%?q="+url.QueryEscape(%value%), http.StatusFound)
  same-site:
    csharp: |
      -if (string.IsNullOrEmpty(%value%)) %value% = "/";
      +if (!Url.IsLocalUrl(%value%)) %value% = "/";
      var result = Redirect(%value%);
    java: |
      -if (URI.create(%value%).getPath() == null) %value% = "/";
      +if (!"%host%".equals(URI.create(%value%).getHost())) %value% = "/";
      View view = new RedirectView(%value%);
    python: |
      -if not %value%:
      +if not url_has_allowed_host_and_scheme(%value%, allowed_hosts={"%host%"}):
          %value% = "/"
      reply = HttpResponseRedirect(%value%)
    javascript: |
      const next = new URL(%value%, "https://%host%");
      -if (next.protocol === "https:") res.redirect(303, next.href);
      +if (next.origin === "https://%host%") res.redirect(303, next.href);
    php: |
      -wp_redirect($%value%);
      +wp_safe_redirect($%value%);
    go: |
      next, err := url.Parse(%value%)
      -if err == nil && next.Scheme == "https" {
      +if err == nil && next.Host == "%host%" {
          http.Redirect(w, r, next.String(), http.StatusSeeOther)
      }
  leading-slash:
    csharp: |
      -if (%value%.StartsWith("/"))
      +if (Regex.IsMatch(%value%, "^/[a-z]+$"))
          Response.Redirect(%value%, true);
    java: |
      -if (%value%.startsWith("/"))
      +if (%value%.matches("/[a-z]+"))
          response.setHeader("Location", %value%);
      response.setStatus(302);
    python: |
      -if %value%.startswith("/"):
      +if re.fullmatch(r"/[a-z]+", %value%):
          reply = RedirectResponse(url=%value%)
    javascript: |
      -if (%value%.startsWith("/"))
      +if (/^\/[a-z]+$/.test(%value%))
        res.writeHead(302, { Location: %value% }).end();
    php: |
      -if (strpos($%value%, '/') === 0) {
      +if (preg_match('#^/[a-z]+$#D', $%value%)) {
          header("Location: $%value%", true, 303);
      }
    go: |
      -if strings.HasPrefix(%value%, "/") {
      +if ok, _ := regexp.MatchString(`^/[a-z]+$`, %value%); ok {
          w.Header().Set("Location", %value%)
          w.WriteHeader(http.StatusFound)
      }
  chosen-by-key:
    csharp: |
      -var next = %value%;
      +var next = Destinations[%value%];
      var result = new RedirectResult(next);
    java: |
      -String next = %value%;
      +String next = DESTINATIONS.getOrDefault(%value%, "/");
      ModelAndView view = new ModelAndView("redirect:" + next);
    python: |
      -next_page = %value% or "/"
      +next_page = DESTINATIONS.get(%value%, "/")
      reply = flask.redirect(next_page, code=303)
    javascript: |
      -const next = %value% || "/";
      +const next = DESTINATIONS[%value%] || "/";
      res.location(next).sendStatus(302);
    php: |
      -$next = $%value% ?: '/';
      +$next = DESTINATIONS[$%value%] ?? '/';
      $response = redirect()->away($next);
    go: |
      -next := %value%
      +next := destinations[%value%]
      http.Redirect(w, r, next, http.StatusTemporaryRedirect)
  prefix:
    csharp: |
      -if (!%value%.StartsWith("https://%host%")) %value% = "/";
      +if (!%value%.StartsWith("https://%host%/")) %value% = "/";
      var result = RedirectPermanent(%value%);
    java: |
      -if (!%value%.contains("%host%")) %value% = "/";
      +if (!%value%.startsWith("https://%host%/")) %value% = "/";
      response.sendRedirect(response.encodeRedirectURL(%value%));
    python: |
      -if not %value%.endswith("%host%"):
      +if not %value%.startswith("https://%host%/"):
          %value% = "/"
      reply = HttpResponsePermanentRedirect(%value%)
    javascript: |
      -if (!%value%.includes("%host%")) %value% = "/";
      +if (!%value%.startsWith("https://%host%/")) %value% = "/";
      res.status(301).redirect(%value%);
    php: |
      -if (!str_contains($%value%, '%host%')) {
      +if (!str_starts_with($%value%, 'https://%host%/')) {
          $%value% = '/';
      }
      $response = new RedirectResponse($%value%);
    go: |
      -if !strings.Contains(%value%, "%host%") {
      +if !strings.HasPrefix(%value%, "https://%host%/") {
          %value% = "/"
      }
      http.Redirect(w, r, %value%, http.StatusMovedPermanently)
  under-a-section:
    csharp: |
      -Response.Headers["Location"] = "/" + %value%;
      +Response.Headers["Location"] = "/%table%/" + %value%;
      Response.StatusCode = 302;
    java: |
      -response.sendRedirect("/" + %value%);
      +response.sendRedirect("/%table%/" + %value%);
    python: |
      -reply = redirect(f"/{%value%}")
      +reply = redirect(f"/%table%/{%value%}")
    javascript: |
      -res.redirect("/" + %value%);
      +res.redirect("/%table%/" + %value%);
    php: |
      -header(sprintf('Location: /%s', $%value%));
      +header(sprintf('Location: /%table%/%s', $%value%));
    go: |
      -w.Header().Add("Location", "/"+%value%)
      +w.Header().Add("Location", "/%table%/"+%value%)
      w.WriteHeader(http.StatusSeeOther)
  allow-list:
    csharp: |
      -var next = %value%.Contains("://") ? "/" : %value%;
      +var next = ReturnPages.Contains(%value%) ? %value% : "/";
      var result = Results.Redirect(next);
    java: |
      -String next = %value%.contains("://") ? "/" : %value%;
      +String next = RETURN_PAGES.contains(%value%) ? %value% : "/";
      ResponseEntity.status(HttpStatus.FOUND).location(URI.create(next)).build();
    python: |
      -next_page = "/" if "://" in %value% else %value%
      +next_page = %value% if %value% in RETURN_PAGES else "/"
      reply = redirect(next_page)
    javascript: |
      -const next = %value%.includes("://") ? "/" : %value%;
      +const next = RETURN_PAGES.has(%value%) ? %value% : "/";
      res.setHeader("Location", next);
    php: |
      -$next = str_contains($%value%, '://') ? '/' : $%value%;
      +$next = in_array($%value%, RETURN_PAGES, true) ? $%value% : '/';
      header('Refresh: 0; url=' . $next);
    go: |
      next := "/"
      -if !strings.Contains(%value%, "://") {
      +if returnPages[%value%] {
          next = %value%
      }
      http.Redirect(w, r, next, http.StatusFound)
  language-site:
    csharp: |
      -var site = %value%.ToLower();
      +var site = %value% == "fr" ? "fr" : "en";
      Response.RedirectPermanent($"https://{site}.%host%/");
    java: |
      -String site = %value%.toLowerCase();
      +String site = "fr".equals(%value%) ? "fr" : "en";
      response.sendRedirect(String.format("https://%s.%host%/", site));
    python: |
      -site = %value%.lower()
      +site = "fr" if %value% == "fr" else "en"
      reply = HttpResponseRedirect("https://%s.%host%/" % site)
    javascript: |
      -const site = %value%.toLowerCase();
      +const site = %value% === "fr" ? "fr" : "en";
      res.redirect(301, `https://${site}.%host%/`);
    php: |
      -$site = strtolower($%value%);
      +$site = $%value% === 'fr' ? 'fr' : 'en';
      $response = Redirect::to("https://$site.%host%/");
    go: |
      site := "en"
      -if %value% != "" {
      +if %value% == "fr" {
          site = %value%
      }
      http.Redirect(w, r, fmt.Sprintf("https://%s.%host%/", site), http.StatusFound)
