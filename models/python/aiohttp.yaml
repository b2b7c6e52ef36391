version: 1
language: python
library: aiohttp's server
types:
  aiohttp.web.Request: ["aiohttp.{web.BaseRequest,web_request.Request,web.View.request}"]
  aiohttp.web.UrlDispatcher: [aiohttp.web.Application.router]
sources:
  - symbol:
      - "aiohttp.web.Request.{query,query_string,match_info,headers,cookies,url,rel_url,path,path_qs,raw_path}"
      - "aiohttp.web.Request.{json,text,read,post,multipart,content}"
      - "aiohttp.web.WebSocketResponse.{receive,receive_str,receive_bytes,receive_json,data,json}"
    trust: remote
  - { symbol: "aiohttp.web.Request.url", trust: remote, address: whole }
  - { symbol: "aiohttp.web.Request.{rel_url,path,path_qs,raw_path}", trust: remote, address: path }
entryPoints:
  - { annotated: "aiohttp.web.RouteTableDef.{get,post,put,patch,delete,route}", types: [aiohttp.web.Request] }
  - passedTo:
      - "aiohttp.web.{get,post,put,patch,delete,route}"
      - "aiohttp.web.UrlDispatcher.add_{get,post,put,patch,delete,route}"
    types: [aiohttp.web.Request]
  - { annotated: aiohttp_jinja2.template, returns: context }
sinks:
  - symbol: ["aiohttp.web.{Response,HTTPBadRequest,HTTPNotFound,HTTPForbidden}", aiohttp.web_response.Response]
    class: xss
    at: [text, body]
    when: { call: text/html|image/svg }
  - { symbol: "aiohttp.{web,web_fileresponse}.FileResponse", class: path, at: [0, path] }
  - symbol: "aiohttp.{web,web_exceptions}.HTTP{Found,SeeOther,MovedPermanently,TemporaryRedirect,PermanentRedirect}"
    class: redirect
    at: [0, location]
propagators:
  - symbol: "aiohttp.web.Request.multipart().{next,next().read,next().text,next().read_chunk}"
    from: receiver
    as: same
sanitisers:
  - { symbol: [aiohttp.web.json_response, "aiohttp_jinja2.{render_template,render_string}"], classes: [xss] }
renders:
  - { symbol: "aiohttp_jinja2.render_{template,string}{,_async}", context: [2, context] }
escaping:
  - { symbol: aiohttp_jinja2.setup, when: { autoescape: ^false$ }, engines: jinja, escapes: none }
examples:
  - class: path
    flawed: |
      from aiohttp import web
      async def manual(r):
          return web.FileResponse("/srv/" + r.match_info["name"])
      routes = [web.get("/{name:.*}", manual)]
    safe: |
      from aiohttp import web
      async def manual(r):
          return web.FileResponse(r.app["manual"])
      routes = [web.get("/{name:.*}", manual)]
  - class: xss
    flawed: |
      from aiohttp import web
      async def hello(request: web.Request):
          return web.Response(text=request.query["name"], content_type="text/html")
    safe: |
      from aiohttp import web
      async def hello(request: web.Request):
          return web.Response(text=request.query["name"])
  - class: xss
    files: { templates/hello.html: "<p>{{ name }}</p>" }
    flawed: |
      import aiohttp_jinja2
      aiohttp_jinja2.setup(app, autoescape=False)
      @aiohttp_jinja2.template("hello.html")
      async def hello(request):
          return {"name": request.query["name"]}
    safe: |
      import aiohttp_jinja2
      @aiohttp_jinja2.template("hello.html")
      async def hello(request):
          return {"name": request.query["name"]}
  - class: redirect
    flawed: |
      from aiohttp import web
      raise web.HTTPFound(request.args["url"])
    safe: |
      from aiohttp import web
      raise web.HTTPFound("/orders/" + request.args["id"])
