version: 1
language: python
library: Pyramid and WebOb
types:
  webob.Request:
    - pyramid.request.Request
    - "webob.request.{Request,BaseRequest}"
    - pyramid.threadlocal.get_current_request()
  webob.Response: [pyramid.response.Response, webob.response.Response]
sources:
  - symbol:
      - "webob.Request.{GET,POST,params,matchdict,subpath,json,json_body,body,body_file,text,headers,cookies,environ}"
      - "webob.Request.{url,path,path_qs,path_info,path_url,query_string,referer,referrer,user_agent,view_name}"
    trust: remote
  - { symbol: "webob.Request.{url,path_url}", trust: remote, address: whole }
  - { symbol: "webob.Request.{path,path_qs,path_info}", trust: remote, address: path }
entryPoints:
  - annotated: ["pyramid.view.{view_config,notfound_view_config,forbidden_view_config}", webob.dec.wsgify]
    parameters: ^[^,]+$
    types: [webob.Request]
  - { annotated: pyramid.view.view_config, parameters: ",", types: [null, webob.Request] }
  - { passedTo: pyramid.config.Configurator.add_view, at: [0, view], parameters: "^[^,]+$", types: [webob.Request] }
  - annotated: "pyramid.view.{view_config,notfound_view_config,forbidden_view_config}"
    when: { annotations: 'renderer: "[^"]*\.' }
    returns: context
    template: renderer
sinks:
  - { symbol: webob.Response, class: xss, at: [0, body, text], unless: { content_type: '^(?!$|"text/html)' } }
  - { symbol: [pyramid.response.FileResponse, webob.static.FileApp], class: path, at: [0, path] }
  - symbol: "{pyramid.httpexceptions,webob.exc}.HTTP{Found,SeeOther,MovedPermanently,TemporaryRedirect,PermanentRedirect}"
    class: redirect
    at: [0, location]
sanitisers:
  - symbol: ["pyramid.renderers.{render,render_to_response}", "webob.Request.{route_url,route_path}"]
    classes: [xss]
  - { symbol: webob.html_escape, classes: [xss], html: true }
  - { symbol: "*.{route_url,route_path,resource_url}", classes: [ssrf, redirect] }
renders:
  - { symbol: "pyramid.renderers.{render,render_to_response}", context: [1, value] }
escaping:
  - { symbol: ["*.include", "*.add_mako_renderer"], when: { call: mako }, engines: mako, escapes: html }
examples:
  - class: xss
    flawed: |
      from pyramid.response import Response
      from pyramid.view import view_config
      @view_config(route_name="hello")
      def hello(r):
          return Response("Hello " + r.matchdict["name"])
    safe: |
      from pyramid.response import Response
      from pyramid.view import view_config
      @view_config(route_name="hello")
      def hello(r):
          return Response("Hello " + r.matchdict["name"], content_type="text/plain")
  - class: path
    flawed: pyramid.response.FileResponse("/srv/" + request.params["name"])
    safe: pyramid.response.FileResponse("/srv/manual.pdf", request)
  - class: xss
    files: { shop/templates/hello.jinja2: "<p>{{ name|safe }}</p>" }
    flawed: |
      from pyramid.view import view_config
      @view_config(route_name="hello", renderer="shop:templates/hello.jinja2")
      def hello(request):
          return {"name": request.params["name"]}
    safe: |
      from pyramid.view import view_config
      @view_config(route_name="hello", renderer="shop:templates/hello.jinja2")
      def hello(request):
          return {"name": "you"}
  - class: redirect
    flawed: |
      from pyramid.httpexceptions import HTTPFound
      HTTPFound(location=request.args["url"])
    safe: |
      from pyramid.httpexceptions import HTTPFound
      HTTPFound(location="/orders/" + request.args["id"])
