version: 1
language: go
library: net/http, net/url and multipart forms
types:
  net/url.URL:
    [net/http.Request.URL, "net/url.{Parse,ParseRequestURI}()", "net/url.URL.{Parse,ResolveReference,JoinPath}()"]
  net/url.Values: ["net/http.Request.{Form,PostForm}", net/url.URL.Query(), net/url.ParseQuery()]
  net/http.Header: [net/http.Request.Header]
  net/http.Request: ["net/http.Request.{WithContext,Clone}()"]
  net/http.ResponseHeader: [net/http.ResponseWriter.Header()]
  net/http.Client:
    - net/http.DefaultClient
    - "golang.org/x/oauth2{.NewClient,.Config.Client,/clientcredentials.Config.Client}()"
    - "github.com/hashicorp/go-{cleanhttp.Default{,Pooled}Client,retryablehttp.{Client,NewClient()}.StandardClient}()"
  net/http.Response: ["net/http.{,Client.}{Get,Head,Post,PostForm}()", net/http.Client.Do()]
  mime/multipart.FileHeader: ["net/http.Request.FormFile().#2", mime/multipart.Form.File]
  mime/multipart.Form: [net/http.Request.MultipartForm]
  mime/multipart.Part: [net/http.Request.MultipartReader().NextPart()]
names:
  net/http: [http]
  net/url: [url]
  net/http.Request: [r, req, request]
  net/http.ResponseWriter: [w, rw]
sources:
  # The same type is that of a client's request, which the program has made itself.
  - symbol: "net/http.Request.{URL.Query,URL.RawQuery,Header,Body,Form,PostForm,MultipartForm,Trailer}"
    trust: remote
    unless: &outgoing { function: ^RoundTrip$, receiver: "^[\\w/]*\\.Request\\(" }
  - { symbol: "net/http.Request.{URL,RequestURI}", trust: remote, address: path, unless: *outgoing }
  # A victim's browser sends the true host, but whoever asks the server to fetch something may send any.
  - symbol: net/http.Request.Host
    trust: remote
    address: whole
    notFor: [sql, xss, command, path, deserialization, code, xxe, redirect]
    unless: *outgoing
  - { symbol: net/http.Request.Referer, trust: remote, doubtFor: redirect }
  - {
      symbol: "net/http.Request.{FormValue,PostFormValue,PathValue,Cookie,Cookies,Referer,UserAgent,BasicAuth,MultipartReader,FormFile}",
      trust: remote,
    }
  # Since Go 1.17 it is only the last name of the path that the client sent.
  - { symbol: [mime/multipart.FileHeader.Filename, mime/multipart.Part.FileName], trust: remote, listing: true }
  - { symbol: "net/http.Response.{Body,Header}", trust: stored, notFor: redirect }
  # The name that a server suggests for a download.
  - { symbol: mime.ParseMediaType, when: { 0: Content-Disposition }, trust: remote }
  # A link cannot make a browser send a header.
  - { symbol: net/http.Request.Header, trust: remote, doubtFor: xss, unless: *outgoing }
entryPoints:
  - { parameters: '\bhttp\.ResponseWriter, \w+ \*http\.Request\b' }
  # Some routers hand a route's parameters to the handler.
  - parameters: '\bhttp\.ResponseWriter, \w+ \*http\.Request, \w+ (?:string|map\[string\]string)\b'
    inputs: rest
    except: "ResponseWriter|Context"
    uncalled: true
sinks:
  # Without a type, a response that begins like a page is sent as one.
  - {
      symbol: net/http.ResponseWriter.Write,
      class: xss,
      when: { receiver: &page 'text/html|image/svg|(?:text|application)/(?:xhtml\+)?xml|MIMETextHTML' },
    }
  - { symbol: net/http.ResponseWriter.Write, class: xss, unless: { receiver: 'Content-Type"' }, needsText: true }
  - {
      symbol: net/http.ResponseWriter.Write,
      class: xss,
      unless: { receiver: 'Content-Type"', 0: '^"\w' },
      review: true,
    }
  - { symbol: &prints ["fmt.Fprint{,f,ln}", io.WriteString], class: xss, at: rest, when: { 0: *page } }
  - {
      symbol: *prints,
      class: xss,
      at: rest,
      when: { type.0: ResponseWriter },
      unless: { 0: 'Content-Type"' },
      needsText: true,
    }
  - {
      symbol: *prints,
      class: xss,
      at: rest,
      when: { type.0: ResponseWriter },
      unless: { 0: 'Content-Type"', 1: '^"\w' },
      review: true,
    }
  - { symbol: "io.Copy{,N,Buffer}", class: xss, at: 1, when: { type.0: ResponseWriter, 0: *page } }
  - { symbol: &pours "strings.Builder.WriteTo", class: xss, at: receiver, when: { 0: *page } }
  - {
      symbol: *pours,
      class: xss,
      at: receiver,
      when: { type.0: ResponseWriter },
      unless: { 0: 'Content-Type"' },
      needsText: true,
    }
  # It refuses a request whose own path has "..".
  - { symbol: net/http.ServeFile, class: path, at: 2, unless: { 2: 'URL\.Path\)?$' } }
  - { symbol: net/http.Dir, class: path }
  - { symbol: net/http.Redirect, class: redirect, at: 2 }
  - { symbol: "net/http.ResponseHeader.{Set,Add}", class: redirect, at: 1, when: { 0: '^"Location"$|HeaderLocation$' } }
  - { symbol: "net/http.{,Client.}{Get,Head,Post,PostForm}", class: ssrf }
  - { symbol: net/http.NewRequest, class: ssrf, at: 1 }
  - { symbol: net/http.NewRequestWithContext, class: ssrf, at: 2 }
  - { symbol: net/http/httputil.NewSingleHostReverseProxy, class: ssrf, at: 0.Host }
  - { symbol: ["net.Dial{,Timeout}", "{net,crypto/tls}.Dialer.Dial", crypto/tls.Dial], class: ssrf, at: 1 }
  - { symbol: ["{net,crypto/tls}.Dialer.DialContext", crypto/tls.DialWithDialer], class: ssrf, at: 2 }
  - { symbol: net/smtp.Dial, class: ssrf }
  - { symbol: net/http.Request.URL.Host, class: ssrf, at: value }
  - { symbol: net/http.Request.URL, class: ssrf, at: value, when: { value: '^[\w/]*url\.Parse' } }
  - { symbol: net/http/httputil.ProxyRequest.SetURL, class: ssrf, at: 0.Host }
  - { symbol: net/http.ResponseHeader.Location, class: redirect, at: value }
  # Whoever chooses the type of a response, or the name that it is guessed from, can make a page of an upload.
  - symbol: "net/http.ResponseHeader.{Set,Add}"
    class: xss
    name: this content type
    at: 1
    when: { 0: 'Content-?Type"?$' }
    unless: { receiver: "attachment|Security-?Policy" }
    review: true
    raw: true
  - symbol: net/http.ServeContent
    class: xss
    name: the name that gives this content its type
    at: 2
    unless: { 0: "attachment|Security-?Policy|Content-?Type" }
    review: true
    raw: true
  # A list of the addresses that a client must not reach. One that tells which proxies to trust is no such list.
  - symbol: "*.IsLoopback"
    class: ssrf
    name: this test of an address
    itself: stored
    note: leaves out 0.0.0.0, which reaches this machine too
    when: { calls: IsPrivate|IsLinkLocalUnicast }
    unless: { calls: IsUnspecified|IsGlobalUnicast|Contains, function: trust|proxy|client|real|remote }
  # Markup that is printed to any other writer is most likely on its way to a page.
  - {
      symbol: *prints,
      class: xss,
      at: rest,
      needsText: true,
      needsSource: true,
      review: true,
      raw: true,
      unless: { type.0: ResponseWriter, 0: "Std(?:out|err)" },
    }
propagators:
  - {
      symbol:
        ["net/url.{Parse,ParseRequestURI}", net/http.CanonicalHeaderKey, "net.SplitHostPort", mime.ParseMediaType],
      from: 0,
    }
  - { symbol: "net/url.{ParseQuery,QueryUnescape,PathUnescape}", from: 0, as: decoded }
  - { symbol: [net/url.JoinPath, net.JoinHostPort], from: arguments, as: joined }
  # The path and the fragment are encoded again, but the query is left as it is.
  - { symbol: "net/url.URL.{String,Redacted}", from: receiver, doubtFor: xss }
  - { symbol: "net/url.URL.{Host,Hostname}", from: receiver, as: host }
  - { symbol: "net/url.URL.{EscapedPath,RequestURI}", from: receiver, as: rooted }
  - { symbol: net/url.URL.Query, from: receiver, as: part }
  - { symbol: net/url.URL.JoinPath, from: receiver, as: same }
  - { symbol: "net/url.URL.{Parse,ResolveReference}", as: same }
  - {
      symbol:
        [
          net/http.Header.Values,
          mime/multipart.FileHeader.Open,
          "net/http.Request.MultipartReader().{NextPart,ReadForm}",
        ],
      from: receiver,
    }
  - { symbol: net/http.MaxBytesReader, from: 1 }
  - { symbol: net/http.HandlerFunc, from: 0, as: same }
  - { symbol: net/url.URL.Path, from: receiver, as: rooted, unless: { receiver: '\.Path = ' } }
  - { symbol: [mime.TypeByExtension, net/http.DetectContentType], from: 0 }
containers:
  - { symbol: "net/{url.Values,http.Header}.Get", does: get }
  - { symbol: "net/{url.Values,http.Header}.{Set,Add}", does: put }
sanitisers:
  - { symbol: ["net/url.{QueryEscape,PathEscape}", net/url.Values.Encode], classes: [xss, path] }
  - {
      symbol: ["net/http.Request.{Context,Method,RemoteAddr,Proto}", net/url.URL.Port, net/http.StatusText],
      classes: all,
    }
  - { symbol: ["net.Parse{IP,CIDR,MAC}", "net/netip.Parse{Addr,Prefix}"], classes: [sql, xss, command, path, code] }
guards:
  - { symbol: net.ParseIP, test: address, subject: 0 }
  - { symbol: net/netip.ParseAddr, test: address, subject: 0, not: true, result: 2 }
  - { symbol: ["net/url.Values.Has", "net/http.{Error,NotFound,SetCookie}", "net/http.Client.Do"], test: nothing }
# The next handler is judged by itself, and a response's request is the program's own.
harmless: [net/http.Handler.ServeHTTP, net/http.Response.Request]
examples:
  - class: xss
    flawed: |
      import ("fmt"; "net/http")
      func greet(out http.ResponseWriter, in *http.Request) {
        fmt.Fprintf(out, "<p>%s</p>", in.URL.Query().Get("name"))
      }
    safe: |
      import ("fmt"; "net/http")
      func greet(out http.ResponseWriter, in *http.Request) {
        out.Header().Set("Content-Type", "text/plain")
        out.Write([]byte(in.URL.Query().Get("name")))
      }
  - class: path
    flawed: |
      var upload struct{ Name string; Part int }
      if err := json.NewDecoder(r.Body).Decode(&upload); err == nil {
        http.ServeFile(w, r, "/srv/" + upload.Name)
      }
    safe: |
      var upload struct{ Name string; Part int }
      if err := json.NewDecoder(r.Body).Decode(&upload); err == nil {
        http.ServeFile(w, r, fmt.Sprint("/srv/", upload.Part))
      }
  - class: ssrf
    flawed: |
      http.NewRequest("GET", r.FormValue("feed"), nil)
    safe: |
      http.NewRequest("GET", "https://example.org/?feed=" + url.QueryEscape(r.FormValue("feed")), nil)
  - class: redirect
    flawed: |
      http.Redirect(w, r, r.FormValue("next"), http.StatusFound)
    safe: |
      http.Redirect(w, r, "/login?next=" + url.QueryEscape(r.FormValue("next")), http.StatusFound)
  - class: xss
    review: true
    flawed: |
      w.Header().Set("Content-Type", r.FormValue("type"))
    safe: |
      func download(w http.ResponseWriter, r *http.Request) {
        w.Header().Set("Content-Disposition", "attachment")
        w.Header().Set("Content-Type", r.FormValue("type"))
      }
  - class: path
    flawed: |
      os.Open(filepath.Join("/srv", filepath.Clean(strings.TrimPrefix(r.URL.Path, "/files/"))))
    safe: |
      os.Open(filepath.Join("/srv", filepath.Clean(r.URL.Path)))
  - class: ssrf
    review: true
    flawed: |
      func isInternal(ip net.IP) bool { return ip.IsLoopback() || ip.IsPrivate() }
    safe: |
      func isInternal(ip net.IP) bool { return ip.IsLoopback() || ip.IsPrivate() || !ip.IsGlobalUnicast() }
  - class: xss
    review: true
    flawed: |
      package app
      func Heading(out io.Writer, text string) { fmt.Fprintf(out, "<h1>%s</h1>", text) }
    safe: |
      package app
      func Heading(out io.Writer, text string) { fmt.Fprintf(out, "<h1>%s</h1>", html.EscapeString(text)) }
