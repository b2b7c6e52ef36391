version: 1
language: python
library: http.server, WSGI, ASGI, cgi and XML-RPC
types:
  http.server.BaseHTTPRequestHandler:
    - "http.server.{Simple,CGI}HTTPRequestHandler"
    - "{BaseHTTPServer.BaseHTTPRequestHandler,SimpleHTTPServer.SimpleHTTPRequestHandler}"
sources:
  - { symbol: "http.server.BaseHTTPRequestHandler.{path,headers,rfile,requestline,raw_requestline}", trust: remote }
  - { symbol: ["asgi.Scope.{path,raw_path,query_string,headers}", asgi.receive], trust: remote }
  - { symbol: "cgi.{FieldStorage,parse,parse_multipart}", trust: remote }
  - { symbol: "http.server.BaseHTTPRequestHandler.path", trust: remote, address: path }
entryPoints:
  - { parameters: '^(environ|env)\b[^,]*, start_response\b', inputs: [0], returns: xss, needsText: true }
  - { parameters: '^scope\b[^,]*, receive\b[^,]*, send\b', types: [asgi.Scope, asgi.receive] }
  - { extends: http.server.SimpleHTTPRequestHandler, named: ^translate_path$, inputs: [0], returns: path }
  - { passedTo: "*.register_function", at: 0, when: { imports: xmlrpc }, inputs: all }
  - { annotated: "*.register_function", when: { imports: xmlrpc }, inputs: all }
sinks:
  - symbol: http.server.BaseHTTPRequestHandler.wfile.write
    class: xss
    needsText: true
  - symbol: http.server.BaseHTTPRequestHandler.send_header
    class: redirect
    at: 1
    when: { 0: '^"location"$' }
propagators:
  - symbol: ["cgi.FieldStorage.{getvalue,getfirst,getlist}", http.cookies.SimpleCookie, "cgi.{parse_qs,parse_header}"]
  - { symbol: "http.server.BaseHTTPRequestHandler.rfile.{read,readline}", from: receiver }
  - { symbol: http.cookies.SimpleCookie.load, from: 0, to: receiver }
sanitisers:
  - { symbol: http.server.SimpleHTTPRequestHandler.translate_path, classes: [path] }
examples:
  - class: xss
    flawed: |
      from http.server import BaseHTTPRequestHandler
      class Pages(BaseHTTPRequestHandler):
          def do_GET(self):
              self.wfile.write(f"<p>No {self.path}</p>".encode())
    safe: |
      from http.server import BaseHTTPRequestHandler
      class Pages(BaseHTTPRequestHandler):
          def do_GET(self):
              self.send_error(404, f"No {self.path}")
  - class: path
    flawed: |
      def application(environ, start_response):
          return open("/srv" + environ["PATH_INFO"], "rb")
    safe: |
      def application(environ, start_response):
          return open("/srv/index.html", "rb")
  - class: command
    flawed: os.system("ping " + cgi.FieldStorage().getvalue("host"))
    safe: os.system("ping -- " + shlex.quote(cgi.FieldStorage().getvalue("host")))
  - class: redirect
    flawed: |
      from http.server import BaseHTTPRequestHandler
      class Leave(BaseHTTPRequestHandler):
          def do_GET(self):
              self.send_header("Location", urllib.parse.parse_qs(self.path)["next"][0])
    safe: |
      from http.server import BaseHTTPRequestHandler
      class Leave(BaseHTTPRequestHandler):
          def do_GET(self):
              self.send_header("Location", "https://example.com" + self.path)
