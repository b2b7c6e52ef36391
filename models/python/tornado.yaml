version: 1
language: python
library: Tornado and Jupyter's handlers
types:
  tornado.web.RequestHandler:
    - "tornado.{web.StaticFileHandler,websocket.WebSocketHandler}"
    - "{jupyter_server,notebook}.base.handlers.{JupyterHandler,IPythonHandler,AuthenticatedHandler}"
  tornado.httputil.HTTPServerRequest: [tornado.web.RequestHandler.request]
sources:
  - symbol:
      - "tornado.web.RequestHandler.get_{,query_,body_}{argument,arguments}"
      - "tornado.web.RequestHandler.{get_cookie,cookies,path_args,path_kwargs,get_json_body}"
      - "tornado.httputil.HTTPServerRequest.{arguments,query_arguments,body_arguments,body,files,headers,cookies}"
      - "tornado.httputil.HTTPServerRequest.{uri,path,query,full_url}"
      - "{jupyter_server,notebook}.base.handlers.APIHandler.{get_json_body,get_argument}"
      - "{jupyter_server,notebook}.base.handlers.APIHandler.{get_query_argument,request.body}"
      - "*.get_{query,body}_{argument,arguments}"
      - "tornado.iostream.IOStream.{read_bytes,read_until,read_until_close}"
    trust: remote
  - { symbol: "tornado.httputil.HTTPServerRequest.full_url", trust: remote, address: whole, encoded: true }
  - { symbol: "tornado.httputil.HTTPServerRequest.{uri,path}", trust: remote, address: path, encoded: true }
  # A handler whose base class lies in another package
  - { symbol: "*.get_{argument,arguments}", trust: remote, when: { function: ^(get|post|put|patch|delete|prepare)$ } }
entryPoints:
  - extends: &handlers [tornado.web.RequestHandler, "{jupyter_server,notebook}.base.handlers.APIHandler"]
    named: ^(get|post|put|patch|delete|head|options|open)$
    inputs: all
    routeGroups: true
  - { extends: *handlers, named: ^(on_message|data_received)$, inputs: all }
  - { extends: tornado.web.StaticFileHandler, named: ^(get_absolute_path|validate_absolute_path)$, inputs: [1] }
  - { extends: tornado.tcpserver.TCPServer, named: ^handle_stream$, types: [tornado.iostream.IOStream] }
sinks:
  - symbol: "tornado.web.RequestHandler.{write,finish}"
    class: xss
    at: [0, chunk]
    unless: { 0: '^(\{|dict\()', receiver: 'content-type", "(?!text/html)' }
  - { symbol: tornado.template.Template, class: code, formerly: xss }
  - { symbol: "tornado.web.RequestHandler.{render,render_string}", class: path }
  - { symbol: tornado.process.Subprocess, class: command, when: { shell: "true" } }
  - { symbol: tornado.process.Subprocess, class: command, argv: true, unless: { shell: "true" } }
  - { symbol: tornado.web.RequestHandler.redirect, class: redirect, at: [0, url] }
  - { symbol: tornado.web.RequestHandler.set_header, class: redirect, at: 1, when: { 0: '^"location"$' } }
propagators:
  - { symbol: "tornado.escape.{json_decode,json_encode,utf8,to_unicode,native_str,to_basestring,squeeze}", from: 0 }
  - { symbol: "tornado.escape.{url_unescape,xhtml_unescape}", from: 0, as: decoded }
  - { symbol: tornado.httputil.url_concat, from: 0 }
  - { symbol: tornado.httputil.url_concat, from: 1, as: tail }
sanitisers:
  - { symbol: "tornado.escape.{linkify,url_escape}", classes: [xss] }
  - { symbol: tornado.escape.xhtml_escape, classes: [xss], html: true }
  - { symbol: tornado.web.RequestHandler.reverse_url, classes: [ssrf, redirect] }
renders:
  - {
      symbol: "tornado.web.{RequestHandler.render,RequestHandler.render_string,UIModule.render_string}",
      context: named,
    }
  - { symbol: tornado.template.Loader.load().generate, template: receiver/0, context: named }
escaping:
  - {
      symbol: [tornado.web.Application, tornado.template.Loader],
      when: { autoescape: ^null$ },
      engines: jinja,
      escapes: none,
    }
harmless: [tornado.concurrent]
examples:
  - class: xss
    flawed: |
      import tornado.web
      class Part(tornado.web.RequestHandler):
          def get(self):
              self.write("No " + self.get_argument("name"))
    safe: |
      import tornado.web
      class Part(tornado.web.RequestHandler):
          def get(self):
              self.write({"missing": self.get_argument("name")})
  - class: path
    flawed: |
      import tornado.web
      class Page(tornado.web.RequestHandler):
          def get(self, name):
              self.render(name)
    safe: |
      import tornado.web
      class Page(tornado.web.RequestHandler):
          def get(self, name):
              self.render("page.html", name=name)
  - class: command
    flawed: tornado.process.Subprocess("du " + request.args["p"], shell=True)
    safe: tornado.process.Subprocess(["du", "--", request.args["p"]])
  - class: xss
    files: { hello.html: "{% for name in names %}<p>{% raw name %}</p>{% end %}" }
    flawed: |
      import tornado.web
      class Hello(tornado.web.RequestHandler):
          def get(self):
              self.render("hello.html", names=self.get_arguments("name"))
    safe: |
      import tornado.web
      class Hello(tornado.web.RequestHandler):
          def get(self):
              self.render("hello.html", names=["you"], title=self.get_argument("title"))
  - class: redirect
    flawed: |
      import tornado.web
      class Leave(tornado.web.RequestHandler):
          def get(self):
              self.redirect(self.get_argument("next"))
    safe: |
      import tornado.web
      class Leave(tornado.web.RequestHandler):
          def get(self):
              self.redirect("/orders/" + self.get_argument("id"))
  - class: redirect
    flawed: |
      from hub import Base
      class Login(Base):
          def get(self):
              self.redirect(self.get_argument("next"))
    safe: |
      from hub import Base
      class Login(Base):
          def get(self):
              self.redirect("/home?from=" + self.get_argument("next"))
