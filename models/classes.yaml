# Each class of flaw.
#
# harm:      what an attacker gains.
# advice:    how to mend it, in any language. `fixes` has the fix in each, and in templates. Code stands between backticks.
# cases:     where a report has a more exact fix. The first that fits an item is used. `says`, `code` and `file` are regular
#            expressions, in any case, for its message after the title, its sink's line and its path; `signal` is one of its signals.
#            A case with no `advice` of its own fits only the languages of its `fixes`.
# sources:   which kinds of data count, if they reach a sink. With `built`, only data that was joined to other text:
#            a function that runs the very query, or opens the very path, that its caller gives it is meant to.
#            With `direct`, also none that was kept in a field: that is a setting, such as the folder to work in.
#            With `checked`, only data that is tested on the way: a function that fetches any URL is meant to, but not one that tests it.
# notFromApplications: only a library's exported parameters count, and none of a program that serves requests.
# unknownData: what an unknown call gives counts too, once it is joined to text of the language, or at a raw sink.
# listsCallers: where a helper hands its sink whatever it is given, each function that builds a text for it is a review item.
# throughStorage: data is followed from the request that writes it to a database to the code that reads it.
# looksLike: text of the language that the sink reads. `${}` stands for each part that is not a constant.
# builtText: the kinds of data for which building such text is a review item, when no known sink gets it.
# blocklist: a regular expression, in the scanned code, that lists what is forbidden. Such a list is never complete.
# weakValidator: a function whose name matches `named`, and that has a constant or a member which matches `has`, but none
#            which matches `lacks`. It is a review item, since its callers may be in another project.
# clientFilter: a hook that a client calls with each address. Its name matches `named`, and it or a helper of it has a
#            member that matches `has`. In a project with one, every flow of the class is a review item.
# weakAllowlist: a list of constants with an entry that matches `has` and one that matches `beside`. Its entries, and the names
#            of what holds it, match `named` and not `unlessNamed`. It is a review item too.
sql:
  cwe: CWE-89
  title: SQL injection
  severity: high
  harm: Whoever controls the data can change the query, and read or alter what the database holds
  advice: pass values as bound parameters; choose table names, columns and sort orders from a fixed list
  fixes:
    csharp: '`command.Parameters.AddWithValue("@id", id)`, with `@id` in the query'
    go: '`db.Query("select * from orders where id = ?", id)`, with `$1` for PostgreSQL'
    java: '`connection.prepareStatement("select * from orders where id = ?")`, then `setString(1, id)`'
    javascript: '`db.query("select * from orders where id = ?", [id])`, with `$1` for PostgreSQL'
    php: "`$pdo->prepare('select * from orders where id = ?')->execute([$id])`"
    python: '`cursor.execute("select * from orders where id = %s", [id])`, with `?` for SQLite'
    template: "bind the value, as with MyBatis' `#{id}` in place of `${id}`, or JSTL's `<sql:param>`"
  cases:
    - name: quoting of names
      says: "puts a name between quotes"
      advice: "double each quote inside the name, or refuse a name that has one"
    - name: sort order
      says: '^\S*\b(order|group)(_?by\w*)? '
      advice: "choose the column and the direction from a fixed list, since a parameter cannot stand for a name"
      fixes:
        csharp: '`sort == "total" ? "total" : "id"`'
        go: "`column, ok := sortColumns[sort]`, and refuse the request unless `ok`"
        java: '`SORT_COLUMNS.getOrDefault(sort, "id")`'
        javascript: '`sortColumns.get(sort) ?? "id"`, from a `Map`'
        php: "`in_array($sort, ['id', 'total'], true) ? $sort : 'id'`"
        python: '`SORT_COLUMNS.get(sort, "id")`'
    - name: MyBatis
      says: "of a mapper"
      fixes:
        java: "`#{id}` in place of `${id}`"
        template: "`#{id}` in place of `${id}`"
    - name: Entity Framework
      says: '^\S*(FromSqlRaw|ExecuteSql)'
      fixes:
        csharp: '`db.Orders.FromSqlRaw("select * from orders where id = {0}", id)`'
    - name: Dapper
      says: '^\S*\bQuery(First|Single|Multiple|Async| )'
      fixes:
        csharp: '`connection.Query<Order>("select * from orders where id = @id", new { id })`'
    - name: JPA
      says: '^\S*create(Native|SQL)?Query '
      fixes:
        java: '`manager.createQuery("select o from Order o where o.id = :id").setParameter("id", id)`'
    - name: Prisma
      says: "RawUnsafe "
      fixes:
        javascript: '`prisma.$queryRawUnsafe("select * from orders where id = $1", id)`, or the tagged template `$queryRaw`'
    - name: Knex
      says: '^\S*(knex\.raw|(where|having|join)Raw) '
      fixes:
        javascript: '`knex("orders").whereRaw("id = ?", [id])`'
    - name: mysqli
      says: '^\S*mysqli?_'
      fixes:
        php: "`mysqli_execute_query($db, 'select * from orders where id = ?', [$id])`, or before PHP 8.2 `mysqli_prepare`"
    - name: PostgreSQL in PHP
      says: "^pg_"
      fixes:
        php: "`pg_query_params($db, 'select * from orders where id = $1', [$id])`"
    - name: WordPress
      says: "wpdb"
      fixes:
        php: "`$wpdb->get_row($wpdb->prepare('select * from orders where id = %d', $id))`"
    - name: SQLAlchemy
      says: '^(\S+\.)?text '
      fixes:
        python: '`session.execute(text("select * from orders where id = :id"), {"id": id})`'
    - name: Django
      says: '^\S*(\.raw|RawSQL) '
      fixes:
        python: '`Order.objects.raw("select * from orders where id = %s", [id])`'
  looksLike: >-
    \bselect\s[\s\S]*\bfrom\s|\binsert\s+into\s|\bupdate\s+\S+\s+set\s|\bdelete\s+from\s|\bwhere\s+\S+\s*(?:[=<>]|like\b|in\s*\()|\b(?:order|group)\s+by\s+\$\{|(?<!\b(?:to|not|cannot)\s)\b(?:create|drop|alter|truncate)\s+(?:table|database|schema|index|user)\s|\s(?:and|or)\s+[\w.$\{\}]+\s*(?:=|like)\s*'%?\$\{|^\{?call\s
  weakValidator:
    named: (quote|escape|wrap).?(identifier|column|table|field)|(identifier|column|table|field).?(quote|escape)
    has: ^["`]$
    lacks: ^(""|``|\\["`]|replace(all)?)?$|\[\^?[\w\\]
    note: puts a name between quotes, but does not double or refuse the quotes in it
  builtText: [remote]
  listsCallers: true
  sources: { remote: always, archive: always, library: built, stored: built, open: built }
xss:
  cwe: CWE-79
  title: Cross-site scripting
  severity: medium
  harm: Whoever controls the data can run a script in other users' browsers, and act as those users
  advice: encode the value for HTML where it is written, or use a template that escapes it
  fixes:
    csharp: "`HtmlEncoder.Default.Encode(name)`"
    go: "render with `html/template` and pass a plain string, or call `html.EscapeString(name)`"
    java: "`Encode.forHtml(name)`, from OWASP's encoder"
    javascript: "`escapeHtml(name)`, from escape-html, or `DOMPurify.sanitize(html)` where markup must stay"
    php: "`htmlspecialchars($name, ENT_QUOTES, 'UTF-8')`"
    python: "`html.escape(name)`, or `nh3.clean(html)` where markup must stay"
    template: "use the engine's escaping output in place of the raw one"
  cases:
    - name: allowed uploads
      says: "allows a kind of file"
      advice: "take SVG and HTML off the list, or serve such files with `Content-Disposition: attachment` or from another origin"
    - name: content type
      says: "^this content type|gives this content its type"
      advice: "choose the content type from a fixed list without HTML, XML and SVG, and send `X-Content-Type-Options: nosniff`"
    - name: link
      says: '^this (raw )?link|forbidden schemes|^(\S+\.)?(href|location|location\.(assign|replace)|window\.open) '
      advice: "allow only `http` and `https` in a link, since escaping for HTML leaves `javascript:` as it is"
      fixes:
        csharp: 'check that `new Uri(url).Scheme is "http" or "https"`'
        go: 'after `url.Parse`, check that `parsed.Scheme == "http" || parsed.Scheme == "https"`'
        java: 'check that `Arrays.asList("http", "https").contains(URI.create(url).getScheme())`'
        javascript: 'check that `["http:", "https:"].includes(new URL(url, origin).protocol)`'
        php: "check `preg_match('~^https?://~i', $url)`, then print `htmlspecialchars($url)`"
        python: 'check that `urlsplit(url).scheme in ("http", "https")`'
        template: "check the scheme where the URL is accepted or before the page is rendered, and print it escaped"
    - name: script
      says: "^this script"
      advice: "give a script its data as JSON that is safe in a page, or in an escaped `data-` attribute"
      fixes:
        php: "`json_encode($value, JSON_HEX_TAG | JSON_HEX_AMP | JSON_HEX_APOS | JSON_HEX_QUOT)`"
        template: 'print the value, escaped, in `<div data-name="…">`, and read `element.dataset.name` in the script'
    - name: attribute without quotes
      says: "^this attribute without quotes"
      advice: "put the attribute's value between double quotes, and escape it for HTML"
    - name: half an escape
      says: "^this escape"
      advice: "replace every such character, and not only the first"
      fixes:
        javascript: '`text.replaceAll("<", "&lt;")` and the same for `&`, `>` and quotes, or `escapeHtml(text)` from escape-html'
    - name: escaping turned off
      says: "does not escape what|turns off the escaping"
      advice: "turn the engine's escaping on, and mark only trusted markup as raw"
      fixes:
        go: "`pongo2.SetAutoescape(true)`"
        python: "`jinja2.Environment(autoescape=True)`"
    - name: markup that must stay
      says: "markdown|^this (pattern|filter)|is told to keep markup|which attributes to keep"
      advice: "clean the finished HTML with a sanitiser that allows only listed tags and attributes"
      fixes:
        csharp: "`new HtmlSanitizer().Sanitize(html)`"
        go: "`bluemonday.UGCPolicy().Sanitize(html)`"
        java: "`Jsoup.clean(html, Safelist.basic())`"
        javascript: "`DOMPurify.sanitize(html)`"
        php: "`(new HTMLPurifier())->purify($html)`"
        python: "`nh3.clean(html)`"
    - name: React
      says: "^dangerouslySetInnerHTML"
      fixes:
        javascript: "`<p>{name}</p>`, or `__html: DOMPurify.sanitize(html)` where markup must stay"
    - name: Angular
      says: "bypassSecurityTrust"
      fixes:
        javascript: "leave out `bypassSecurityTrust…`, so that Angular sanitises what is bound"
    - name: the DOM
      says: '^\S*((inner|outer|insertAdjacent)HTML|document\.write)'
      fixes:
        javascript: "`element.textContent = name`, or `DOMPurify.sanitize(html)` where markup must stay"
        php: "`element.textContent = name`, or `DOMPurify.sanitize(html)` where markup must stay"
        template: "`element.textContent = name`, or `DOMPurify.sanitize(html)` where markup must stay"
    - name: jQuery
      says: '^(\S+\.)?(html|append|prepend|after|before) '
      code: '\$[(\w]|jQuery'
      fixes:
        javascript: "`$(element).text(name)`, or `DOMPurify.sanitize(html)` where markup must stay"
        php: "`$(element).text(name)`, or `DOMPurify.sanitize(html)` where markup must stay"
        template: "`$(element).text(name)`, or `DOMPurify.sanitize(html)` where markup must stay"
    - name: Django's safe text
      says: '^\S*mark_safe '
      fixes:
        python: '`format_html("<b>{}</b>", name)` in place of `mark_safe`'
    - name: MarkupSafe
      says: '^\S*\bMarkup '
      fixes:
        python: '`Markup("<b>{}</b>").format(name)`, which escapes its arguments'
    - name: the filter safe
      code: '\|\s*safe\b'
      fixes:
        template: "`{{ name }}`, without `|safe`"
    - name: Twig
      code: '\|\s*raw\b'
      fixes:
        template: "`{{ name }}`, without `|raw`"
    - name: Blade
      code: '\{!!'
      fixes:
        template: "`{{ $name }}` in place of `{!! $name !!}`"
    - name: Handlebars
      code: '\{\{\{'
      fixes:
        template: "`{{name}}` in place of `{{{name}}}`"
    - name: Thymeleaf
      code: 'th[:-]utext|\[\(\$'
      fixes:
        template: "`th:text` in place of `th:utext`, and `[[…]]` in place of `[(…)]`"
    - name: Vue
      code: "v-html"
      fixes:
        template: "`v-text` in place of `v-html`, or `DOMPurify.sanitize(html)` where markup must stay"
    - name: Svelte
      file: '\.svelte$'
      fixes:
        template: "`{name}` in place of `{@html name}`"
    - name: Razor
      file: '\.(cshtml|razor)$'
      fixes:
        template: "`@name` in place of `@Html.Raw(name)`, `HtmlString` or `MarkupString`"
    - name: Web Forms
      file: '\.(as[pc]x|master)$'
      fixes:
        template: "`<%: name %>` in place of `<%= name %>`"
    - name: JSP
      file: '\.(jsp[fx]?|tagx?)$'
      fixes:
        template: '`<c:out value="${name}"/>`, or `${fn:escapeXml(name)}`'
    - name: EJS
      file: '(?<!\.jst)\.ejs$'
      fixes:
        template: "`<%= name %>` in place of `<%- name %>`"
    - name: Pug
      file: '\.(pug|jade)$'
      fixes:
        template: "`p= name` and `#{name}` in place of `p!= name` and `!{name}`"
    - name: FreeMarker
      file: '\.ftlh?$'
      fixes:
        template: 'set `<#ftl output_format="HTML">`, and print `${name}` without `?no_esc`'
    - name: Velocity
      file: '\.vm$'
      fixes:
        template: "`$esc.html($name)`, with `EscapeTool`"
    - name: Smarty
      code: '(?<![${])\{\$\w'
      fixes:
        template: "`{$name|escape:'html'}`, without `nofilter`"
  looksLike: >-
    </?(?:a|b|i|p|u|br|hr|h[1-6]|t[dhr]|[uod]l|li|d[dt]|em|div|span|img|pre|code|form|font|html|head|body|title|input|label|table|thead|tbody|style|script|strong|small|button|select|option|iframe|textarea|section|center|meta|link|video|svg)(?:>|/>|\s+[\w-]+=|\s*\$\{|\s+$)|\s(?:href|src|class|style|onclick)=\\?["']|>\$\{\}</\$\{\}>
  blocklist: >-
    <(?:\\s\*|\\?/\??|[(?:\s])*script|(?:java|vb)script\b[^a-z]{0,12}(?:\\s\*)?:|javascript\||\|javascript
  weakAllowlist:
    named: allow|accepted|permit|white_?list|upload|valid|(image|default|file)_?extensions|\bmimes\b
    unlessNamed: (dis|not_?|un)allow|deny|denied|black|block|forbid|danger|unsafe|invalid|exclu|ignore|skip|static|asset|cache|compress
    has: ^(\*?\.)?(svgz?|x?html?|swf)$|^image/svg
    beside: ^(\*?\.|image/)?(png|jpe?g)$
    note: allows a kind of file that can hold a script, such as SVG, which runs if the file is served from this site
  builtText: [remote, library]
  unknownData: true
  throughStorage: true
  sources: { remote: always, archive: always, library: always, stored: always, open: built }
command:
  cwe: CWE-78
  title: Command injection
  severity: critical
  harm: Whoever controls the data can run programs on the server
  advice: "run a fixed program without a shell, and pass the value as an argument of its own, after `--`"
  fixes:
    csharp: '`new ProcessStartInfo("git") { ArgumentList = { "log", "--", name } }`'
    go: '`exec.Command("git", "log", "--", name)`'
    java: '`new ProcessBuilder("git", "log", "--", name)`'
    javascript: '`execFile("git", ["log", "--", name])`'
    php: "`proc_open(['git', 'log', '--', $name], $streams, $pipes)`, or `escapeshellarg($name)` where a shell must stay"
    python: '`subprocess.run(["git", "log", "--", name])`'
    template: "run the program from the code that renders the page, with a list of arguments"
  cases:
    - name: environment
      says: "^this environment"
      advice: "choose the names of the program's environment variables from a fixed list"
    - name: argument
      signal: "doubt argument"
      advice: "refuse a value that begins with `-`, or put `--` before it if the program takes that for the end of its options"
      fixes:
        csharp: "refuse it if `name.StartsWith('-')`"
        go: 'refuse it if `strings.HasPrefix(name, "-")`'
        java: 'refuse it if `name.startsWith("-")`'
        javascript: 'refuse it if `name.startsWith("-")`'
        php: "refuse it if `str_starts_with($name, '-')`"
        python: 'refuse it if `name.startswith("-")`'
    - name: PowerShell
      says: '^\S*AddScript '
      fixes:
        csharp: '`shell.AddCommand("Get-Item").AddParameter("LiteralPath", name)`'
  listsCallers: true
  sources: { remote: always, archive: always, library: always, stored: built, open: built }
path:
  cwe: CWE-22
  title: Path traversal
  severity: high
  harm: Whoever controls the data can read, replace or delete files outside the intended folder
  advice: keep only the file's name, or resolve the path and check that it lies inside the intended folder
  fixes:
    csharp: "check that `Path.GetFullPath(name, root).StartsWith(root + Path.DirectorySeparatorChar)`, with an absolute `root`"
    go: "open it through `os.OpenRoot(root)`, or check `filepath.IsLocal(name)`"
    java: "check that `root.resolve(name).normalize().startsWith(root)`, with `root` as an absolute `Path`"
    javascript: "check that `path.resolve(root, name).startsWith(path.resolve(root) + path.sep)`"
    php: 'use `basename($name)`, or check that `str_starts_with(realpath("$root/$name"), realpath($root) . "/")`'
    python: "check that `(root / name).resolve().is_relative_to(root.resolve())`"
    template: "choose the file to include or read from a fixed list"
  cases:
    - name: include
      says: "^(include|require)(_once)? "
      advice: "choose the file to load from a fixed list"
      fixes:
        javascript: '`require(modules.get(name) ?? "./default.js")`, from a `Map`'
        php: "`include ['home' => 'home.php', 'help' => 'help.php'][$page] ?? 'home.php';`"
    - name: tarfile
      says: '^\S*extract(all)? '
      fixes:
        python: '`archive.extractall(folder, filter="data")`, for a tar file'
    - name: Flask
      says: '^(flask\.)?send_file '
      fixes:
        python: "`send_from_directory(folder, name)`, which refuses a name that leaves the folder"
    - name: Express
      says: '^\S*\bsendFile '
      fixes:
        javascript: "`res.sendFile(name, { root: folder })`, which refuses a name that leaves the folder"
  notFromApplications: true
  sources: { remote: always, archive: always, library: direct, stored: direct, open: direct }
deserialization:
  cwe: CWE-502
  title: Insecure deserialization
  severity: critical
  harm: Whoever controls the data can choose which objects are made, and often run code with them
  advice: read plain data such as JSON into a fixed type; never let the input choose types or code
  fixes:
    csharp: "`JsonSerializer.Deserialize<Order>(text)`"
    go: "`json.Unmarshal(data, &order)`, into a struct"
    java: "`mapper.readValue(text, Order.class)` without default typing, or an `ObjectInputFilter` that lists the classes allowed"
    javascript: "`JSON.parse(text)`"
    php: "`json_decode($text, true)`, or `unserialize($text, ['allowed_classes' => false])`"
    python: "`json.loads(text)`"
    template: "parse the data as JSON in the code that renders the page"
  cases:
    - name: YAML
      code: "yaml"
      fixes:
        java: "`new Yaml(new SafeConstructor(new LoaderOptions())).load(text)`"
        python: "`yaml.safe_load(text)`"
    - name: PyTorch
      says: '^torch\.load '
      fixes:
        python: "`torch.load(file, weights_only=True)` with PyTorch 2.6 or later, or safetensors"
    - name: module by name
      says: "import_module "
      advice: "choose the module from a fixed list"
      fixes:
        python: "`importlib.import_module(PLUGINS[name])`"
    - name: XStream
      says: '^\S*fromXML '
      fixes:
        java: "`xstream.allowTypes(new Class[] { Order.class })` with XStream 1.4.18 or later, and no `AnyTypePermission`"
    - name: Json.NET
      says: "JsonConvert|TypeNameHandling"
      fixes:
        csharp: "`TypeNameHandling = TypeNameHandling.None`, and deserialize into a fixed type"
  unknownData: true
  sources: { remote: always, archive: always, library: always, stored: always, open: always }
ssrf:
  cwe: CWE-918
  title: Server-side request forgery
  severity: high
  harm: Whoever controls the data can make the server send requests to hosts that only it can reach
  advice: choose the host from a fixed list; where any site must be allowed, refuse private addresses when connecting, after each redirect too
  fixes:
    csharp: "check that `allowedHosts.Contains(new Uri(url).Host)`, and set `AllowAutoRedirect = false`"
    go: "check that `allowedHosts[parsed.Hostname()]` after `url.Parse`, and refuse redirects in `CheckRedirect`"
    java: "check that `ALLOWED_HOSTS.contains(URI.create(url).getHost())`, and do not follow redirects"
    javascript: 'check that `allowedHosts.has(new URL(url).hostname)`, and give `fetch` the option `redirect: "error"`'
    php: "check that `in_array(parse_url($url, PHP_URL_HOST), $allowedHosts, true)` and that the URL has no `@`, and do not follow redirects"
    python: "check that `urlsplit(url).hostname in ALLOWED_HOSTS` and that the URL has no `@`, and give Requests `allow_redirects=False`"
    template: "write the scheme, the host and a slash before the value, and encode it for a URL"
  cases:
    - name: list of forbidden hosts
      says: "list of forbidden hosts"
      advice: "test the address that the client connects to, and not the name in the URL; or choose the host from a fixed list"
    - name: unspecified address
      says: 'leaves out 0\.0\.0\.0'
      advice: "refuse the unspecified address too"
      fixes:
        go: "add `ip.IsUnspecified()` to the test"
    - name: axios
      says: "^axios"
      fixes:
        javascript: "check that `allowedHosts.has(new URL(url).hostname)`, and pass `maxRedirects: 0`"
    - name: WordPress
      says: "^wp_remote_"
      fixes:
        php: "`wp_safe_remote_get($url)`, which refuses private addresses"
  clientFilter:
    named: ^(resolve|lookup|dial(Context)?|control(Context)?|connectCallback)$
    has: ^is_?(private|loopback(Address)?|(site|link)LocalAddress)$
  weakValidator:
    named: ssrf|(safe|valid|check|allow).*ur[li]|(block|forbid|den[yi]|private).*(ur[li]|host|ip|addr)|ur[li].*(safe|valid|allow|block|private)
    has: ^(localhost|127\.0\.0\.1)$|169\\?\.254|192\\?\.168|^is_?(private|loopback|site_?local)
    note: keeps a list of forbidden hosts, which a name that resolves to one of them, or a redirect, may get past
  throughStorage: true
  sources: { remote: always, archive: always, library: checked, stored: always }
code:
  cwe: CWE-94
  title: Code injection
  severity: critical
  harm: Whoever controls the data can run code of their own in the application
  advice: keep code and templates constant, and pass the value as data
  fixes:
    csharp: "keep the script or the Razor source constant, and pass the value in its globals or its model"
    go: '`template.New("page").Parse(constantText)`, then `Execute(w, value)`; give a script engine its values as variables'
    java: '`engine.put("value", value)` with a constant script; for Spring''s expressions, a `SimpleEvaluationContext`'
    javascript: "`JSON.parse(text)` in place of `eval`, or `ejs.render(constantText, { value })`"
    php: "`json_decode($text, true)` in place of `eval`, or `$twig->render('page.twig', ['value' => $value])`"
    python: "`ast.literal_eval(text)` in place of `eval`"
    template: "print the value, and do not evaluate it or include it as a template"
  cases:
    - name: upload
      says: "^this upload"
      advice: "choose the extension from a fixed list, and keep uploads where the server runs nothing"
      fixes:
        php: "check that `in_array(strtolower(pathinfo($name, PATHINFO_EXTENSION)), ['jpg', 'png'], true)`, and make up the rest of the name"
    - name: PHP file
      says: "^this PHP file"
      advice: "write data to a file that is not run"
      fixes:
        php: "`file_put_contents('settings.json', json_encode($value))`, outside the web root"
    - name: chosen by name
      says: 'by name |^\S*(import_module|forName|CreateInstance) '
      advice: "choose the class, module or function from a fixed list"
      fixes:
        csharp: "`Activator.CreateInstance(allowedTypes[name])`"
        java: "`ALLOWED_CLASSES.get(name)` in place of `Class.forName(name)`"
        php: "check `in_array($name, $allowed, true)` before the call"
        python: "`importlib.import_module(PLUGINS[name])`"
    - name: Jinja
      says: '^\S*(render_template_string|from_string|Template) '
      fixes:
        python: '`render_template("page.html", name=name)`; for users'' own templates, `jinja2.sandbox.SandboxedEnvironment`'
    - name: FreeMarker
      says: "freemarker"
      fixes:
        java: "load a fixed template, and pass the value in the model of `template.process(model, out)`"
    - name: Express' options
      says: '^res\.render '
      advice: "give the template the values that it needs by name, since engines read their own options from the same object"
      fixes:
        javascript: '`res.render("page", { name: req.query.name })`'
  unknownData: true
  listsCallers: true
  sources: { remote: always, archive: always, library: always, stored: always, open: always }
xxe:
  cwe: CWE-611
  title: XML external entities
  severity: high
  harm: Whoever controls the document can read the server's files, or make it send requests
  advice: refuse document type declarations, or turn off external entities, before parsing
  fixes:
    csharp: "`XmlReader.Create(input, new XmlReaderSettings { DtdProcessing = DtdProcessing.Prohibit, XmlResolver = null })`"
    go: "use `encoding/xml`, which loads no entities, or leave out libxml2's option to substitute them"
    java: '`factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true)`'
    javascript: "`libxmljs.parseXml(text, { noent: false })`"
    php: "leave out `LIBXML_NOENT` and `LIBXML_DTDLOAD`, as in `$document->loadXML($text, LIBXML_NONET)`"
    python: "`lxml.etree.XMLParser(resolve_entities=False)`, or defusedxml"
    template: "parse the XML in the code that renders the page, with document type declarations refused"
  cases:
    - name: StAX
      says: '^\S*createXML(Stream|Event)Reader '
      fixes:
        java: "`factory.setProperty(XMLInputFactory.SUPPORT_DTD, false)`"
    - name: transformer or validator
      says: '^\S*(transform|newTransformer|newTemplates|validate|newSchema) '
      fixes:
        java: 'set `XMLConstants.ACCESS_EXTERNAL_DTD` to `""`, and so `ACCESS_EXTERNAL_STYLESHEET` or `ACCESS_EXTERNAL_SCHEMA`'
  sources: { remote: always, archive: always, library: always, stored: always, open: always }
redirect:
  cwe: CWE-601
  title: Open redirect
  severity: medium
  harm: Whoever controls the data can make a link to this site lead to one of their own
  advice: redirect only to a path of this site, or to a host from a fixed list
  fixes:
    csharp: "`LocalRedirect(url)`, or check `Url.IsLocalUrl(url)`"
    go: "choose the target from a map of known pages, or check that `allowedHosts[parsed.Hostname()]` after `url.Parse`"
    java: "choose the target from a map of known pages, or check that `ALLOWED_HOSTS.contains(URI.create(url).getHost())`"
    javascript: "`const target = new URL(next, origin)`, and go to `target.href` only if `target.origin === origin`"
    php: "choose the target from an array of known pages; in WordPress, `wp_safe_redirect($url)`"
    python: "check Django's `url_has_allowed_host_and_scheme(url, ALLOWED_HOSTS)`, or build the target with `url_for` or `reverse`"
    template: "write a fixed path before the value, and encode it for a URL"
  cases:
    - name: backslash
      says: "lets a backslash through"
      advice: "refuse a target that has a backslash or a control character, or that begins with two slashes"
  looksLike: "^redirect:"
  builtText: [remote]
  weakValidator:
    named: (safe|valid|check|allow|saniti|clean|local).*(redir|(return|next).?(to|ur[li]))|(redir|(return|next).?(to|ur[li])).*(safe|valid|allow|local)|(safe|local).?ur[li]|ur[li].?(is.?)?(safe|local)|open.?redir|is.?(internal|same.?(origin|site|host)).?(ur[li]|redir)
    has: ^//?$|^netloc$
    lacks: ^/?\\+$|%5c|\[[^\]]*\\\\
    note: lets a backslash through, which a browser takes for a slash
  throughStorage: true
  sources: { remote: always, library: checked }
