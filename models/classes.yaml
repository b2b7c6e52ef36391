# Each class of flaw.
#
# advice:    how to mend it, in any language. `fixes` has the fix in each, and in templates.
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
  advice: pass values as bound parameters; choose table names, columns and sort orders from a fixed list
  fixes:
    csharp: command.Parameters.AddWithValue("@id", id), with @id in the query
    go: db.Query("select * from orders where id = ?", id)
    java: connection.prepareStatement("select * from orders where id = ?"), then setString(1, id)
    javascript: db.query("select * from orders where id = ?", [id])
    php: "$pdo->prepare('select * from orders where id = ?')->execute([$id])"
    python: cursor.execute("select * from orders where id = %s", [id])
    template: "bind the value, as with MyBatis' #{id} in place of ${id}"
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
  advice: encode the value for HTML where it is written, or use a template that escapes it
  fixes:
    csharp: HtmlEncoder.Default.Encode(name)
    go: render with html/template and pass a plain string, or call html.EscapeString(name)
    java: Encode.forHtml(name), from OWASP's encoder
    javascript: element.textContent = name, or DOMPurify.sanitize(html) where markup must stay
    php: htmlspecialchars($name, ENT_QUOTES, 'UTF-8')
    python: markupsafe.escape(name), or nh3.clean(html) where markup must stay
    template: use the engine's escaping output in place of the raw one, quote attributes, check a link's scheme, and give a script its data as JSON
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
  advice: run a fixed program without a shell, and pass the value as an argument of its own after --
  fixes:
    csharp: new ProcessStartInfo("git") { ArgumentList = { "log", "--", name } }
    go: exec.Command("git", "log", "--", name)
    java: new ProcessBuilder("git", "log", "--", name)
    javascript: execFile("git", ["log", "--", name])
    php: proc_open(['git', 'log', '--', $name], $streams, $pipes)
    python: subprocess.run(["git", "log", "--", name])
    template: run the program from the code that renders the page, with a list of arguments
  listsCallers: true
  sources: { remote: always, archive: always, library: always, stored: built, open: built }
path:
  cwe: CWE-22
  title: Path traversal
  severity: high
  advice: keep only the file's name, or resolve the path and check that it lies inside the intended folder
  fixes:
    csharp: check that Path.GetFullPath(name, root).StartsWith(root + Path.DirectorySeparatorChar)
    go: open it through os.OpenRoot(root), or check filepath.IsLocal(name)
    java: check that root.resolve(name).normalize().startsWith(root), with root as a Path
    javascript: check that path.resolve(root, name).startsWith(root + path.sep)
    php: check that str_starts_with(realpath("$root/$name"), "$root/"), or use basename($name)
    python: check that (root / name).resolve().is_relative_to(root)
    template: choose the file to include or read from a fixed list
  notFromApplications: true
  sources: { remote: always, archive: always, library: direct, stored: direct, open: direct }
deserialization:
  cwe: CWE-502
  title: Insecure deserialization
  severity: critical
  advice: read plain data such as JSON into a fixed type; never let the input choose types or code
  fixes:
    csharp: JsonSerializer.Deserialize<Order>(text)
    go: json.Unmarshal(data, &order), into a struct
    java: mapper.readValue(text, Order.class) without default typing, or an ObjectInputFilter that lists the classes allowed
    javascript: JSON.parse(text)
    php: json_decode($text, true), or unserialize($text, ['allowed_classes' => false])
    python: json.loads(text) or yaml.safe_load(text)
    template: parse the data as JSON in the code that renders the page
  unknownData: true
  sources: { remote: always, archive: always, library: always, stored: always, open: always }
ssrf:
  cwe: CWE-918
  title: Server-side request forgery
  severity: high
  advice: fix the URL's scheme and host, or choose the host from a fixed list
  fixes:
    csharp: check that allowedHosts.Contains(new Uri(url).Host), and set AllowAutoRedirect = false
    go: check that allowedHosts[parsed.Hostname()] after url.Parse, and refuse redirects in CheckRedirect
    java: check that ALLOWED_HOSTS.contains(URI.create(url).getHost()), and do not follow redirects
    javascript: 'check that allowedHosts.has(new URL(url).hostname), and pass redirect: "error"'
    php: check that in_array(parse_url($url, PHP_URL_HOST), $allowedHosts, true), and do not follow redirects
    python: check that urlsplit(url).hostname in ALLOWED_HOSTS, and pass allow_redirects=False
    template: write the scheme, the host and a slash before the value, and encode it for a URL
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
  advice: keep code and templates constant, and pass the value as data
  fixes:
    csharp: keep the script or the Razor source constant, and pass the value in its globals or its model
    go: template.New("page").Parse(constantText), then Execute(w, value)
    java: engine.put("value", value) with a constant script; for Spring's expressions, a SimpleEvaluationContext
    javascript: JSON.parse(text) in place of eval, or ejs.render(constantText, { value })
    php: json_decode($text, true) in place of eval, or $twig->render('page.twig', ['value' => $value])
    python: ast.literal_eval(text) in place of eval; for users' templates, jinja2.sandbox.SandboxedEnvironment
    template: print the value, and do not evaluate it or include it as a template
  unknownData: true
  listsCallers: true
  sources: { remote: always, archive: always, library: always, stored: always, open: always }
xxe:
  cwe: CWE-611
  title: XML external entities
  severity: high
  advice: refuse document type declarations, or turn off external entities, before parsing
  fixes:
    csharp: XmlReader.Create(input, new XmlReaderSettings { DtdProcessing = DtdProcessing.Prohibit, XmlResolver = null })
    go: use encoding/xml, which loads no entities, or leave out libxml2's option to substitute them
    java: factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true); for StAX, set SUPPORT_DTD to false; for a transformer or a validator, set ACCESS_EXTERNAL_DTD to ""
    javascript: "libxmljs.parseXml(text, { noent: false })"
    php: leave out LIBXML_NOENT and LIBXML_DTDLOAD, as in $document->loadXML($text, LIBXML_NONET)
    python: lxml.etree.XMLParser(resolve_entities=False), or defusedxml
    template: parse the XML in the code that renders the page, with document type declarations refused
  sources: { remote: always, archive: always, library: always, stored: always, open: always }
redirect:
  cwe: CWE-601
  title: Open redirect
  severity: medium
  advice: redirect only to a path of this site, or to a host from a fixed list
  fixes:
    csharp: LocalRedirect(url), or check Url.IsLocalUrl(url)
    go: choose the target from a map of known pages, or check that allowedHosts[parsed.Hostname()] after url.Parse
    java: choose the target from a map of known pages, or check that ALLOWED_HOSTS.contains(URI.create(url).getHost())
    javascript: const target = new URL(next, origin), and redirect to it only if target.origin === origin
    php: choose the target from an array of known pages; in WordPress, wp_safe_redirect($url)
    python: check Django's url_has_allowed_host_and_scheme(url, ALLOWED_HOSTS), or build the target with url_for or reverse
    template: write a fixed path before the value, and encode it for a URL
  looksLike: "^redirect:"
  builtText: [remote]
  weakValidator:
    named: (safe|valid|check|allow|saniti|clean|local).*(redir|(return|next).?(to|ur[li]))|(redir|(return|next).?(to|ur[li])).*(safe|valid|allow|local)|(safe|local).?ur[li]|ur[li].?(is.?)?(safe|local)|open.?redir|is.?(internal|same.?(origin|site|host)).?(ur[li]|redir)
    has: ^//?$|^netloc$
    lacks: ^/?\\+$|%5c|\[[^\]]*\\\\
    note: lets a backslash through, which a browser takes for a slash
  throughStorage: true
  sources: { remote: always, library: checked }
