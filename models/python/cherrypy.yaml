version: 1
language: python
library: CherryPy
sources:
  - { symbol: "cherrypy.request.{params,json,body,headers,cookie,path_info,query_string,body_params}", trust: remote }
entryPoints:
  - { annotated: cherrypy.expose, inputs: all }
  - { annotated: cherrypy.expose, unless: { annotations: json_out }, returns: xss }
  - { classAnnotated: cherrypy.expose, named: ^(GET|POST|PUT|PATCH|DELETE)$, inputs: all }
sinks:
  - { symbol: "cherrypy.lib.static.{serve_file,serve_download}", class: path, at: [0, path] }
  - { symbol: cherrypy.HTTPRedirect, class: redirect }
examples:
  - class: xss
    flawed: |
      import cherrypy
      class Root:
          @cherrypy.expose
          def index(self, name):
              return "Hello " + name
    safe: |
      import cherrypy, html
      class Root:
          @cherrypy.expose
          def index(self, name):
              return "Hello " + html.escape(name)
  - class: path
    flawed: cherrypy.lib.static.serve_file("/srv/" + cherrypy.request.params["name"])
    safe: cherrypy.lib.static.serve_file("/srv/manual.pdf", name=cherrypy.request.params["name"])
  - class: redirect
    flawed: |
      import cherrypy
      raise cherrypy.HTTPRedirect(request.args["url"])
    safe: |
      import cherrypy
      raise cherrypy.HTTPRedirect("/orders/" + request.args["id"])
