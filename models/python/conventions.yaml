version: 1
language: python
library: Conventional names, for fragments and untyped code
names:
  untyped.Request: [request, req, REQUEST]
  untyped.Environ: [environ]
perRequest: [untyped.Request, untyped.Request.state]
sources:
  - symbol:
      - "untyped.Request.{args,form,values,files,cookies,headers,json,data,body,params,query,query_string,view_args}"
      - "untyped.Request.{GET,POST,REQUEST,FILES,COOKIES,META,query_params,path_params,match_info,matchdict,json_body}"
      - "untyped.Request.{path,path_info,full_path,url,uri,rel_url,referrer,environ,forms,arguments,media,stream}"
      - "untyped.Request.{get_json,get_data,get_full_path,get_param,get_media,post,text,read,multipart}"
    trust: remote
  - { symbol: "untyped.Request.url", trust: remote, address: whole }
  - { symbol: "untyped.Request.{path,path_info,full_path,uri,rel_url,get_full_path}", trust: remote, address: path }
  # Zope's and webapp2's requests are read like dictionaries. So are many things that are no request.
  - { symbol: untyped.Request.get, trust: remote, guessed: true, when: { 0: '^"\w+"$' } }
  - { symbol: "untyped.Request.{vars,get_vars,post_vars}", trust: remote }
  # WSGI's environment, wherever it is kept.
  - { symbol: "untyped.Environ.{QUERY_STRING,PATH_INFO}", trust: remote }
  - { symbol: untyped.Environ.PATH_INFO, trust: remote, address: path }
entryPoints:
  - annotated: "*.{route,get,post,put,patch,delete,websocket}"
    when: { annotations: '\.(route|get|post|put|patch|delete|websocket)\("/' }
    unless: { imports: '\b(flask|quart|fastapi|starlette|aiohttp|sanic|bottle|ninja|litestar)' }
    inputs: all
    except: '^(request|req)\b|Depends|:\s*(int|float|bool|UUID)\b'
    converted: '<(int|float|uuid)\b[^:>]*:NAME>'
    returns: xss
    needsText: true
sinks:
  - { symbol: "*.{redirect,redirect_to}", class: redirect }
  - symbol: "{{flask,werkzeug.wrappers,starlette.responses,aiohttp.web,webob}.Response,django.http.HttpResponse}"
    class: redirect
    at: [headers.Location, headers.location]
    when: { headers: location }
  - { symbol: "*.Location", class: redirect, at: value }
  # A client that was made elsewhere is known by its name.
  - symbol: "*.{get,post,put,patch,delete,head}"
    class: ssrf
    at: [0, url]
    when: { call: '(session|client|http)\w*(\(\))?\.\w+\((url: |[\w.]*ur[li]\b|"http)' }
  # Whoever chooses the type of what is served can make a page of it.
  - symbol: ["{flask,quart}.{Response,send_file}", "django.http.{HttpResponse,FileResponse,StreamingHttpResponse}"]
    class: xss
    name: this content type
    at: [mimetype, content_type]
    unless: { as_attachment: "true", result: attachment }
    review: true
    raw: true
propagators:
  # The dictionaries with several values for a key that every framework has.
  - { symbol: "*.{getall,getone,getfirst,get_all,getunicode,multi_items,to_dict}", from: receiver, as: same }
examples:
  - class: command
    flawed: os.system("ping " + request.args.getlist("host")[0])
    safe: os.system("ping " + request.method)
  - class: command
    flawed: |
      @app.get("/ping/<host>")
      def ping(host):
          os.system("ping " + host)
    safe: |
      @app.get("/ping/<int:host>")
      def ping(host):
          os.system(f"ping 10.0.0.{host}")
  - class: redirect
    review: true
    flawed: |
      def login(REQUEST):
          REQUEST.RESPONSE.redirect(REQUEST.get("came_from"))
    safe: |
      def login(REQUEST):
          REQUEST.RESPONSE.redirect("/home?from=" + REQUEST.get("came_from"))
  - class: redirect
    flawed: |
      from flask import Response, request
      Response(status=302, headers={"Location": request.args["to"]})
    safe: |
      from flask import Response, request
      Response(status=302, headers={"Location": "/", "X-From": request.args["to"]})
  - class: xss
    review: true
    flawed: |
      from flask import request, send_file
      send_file(upload, mimetype=request.args["type"])
    safe: |
      from flask import request, send_file
      send_file(upload, mimetype=request.args["type"], as_attachment=True)
  - class: command
    flawed: |
      import os
      class Server:
          def run(self):
              os.system(self.environ["QUERY_STRING"])
    safe: |
      import os
      os.system(os.environ["EDITOR"])
