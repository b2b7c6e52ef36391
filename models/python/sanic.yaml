version: 1
language: python
library: Sanic
types:
  sanic.Request: [sanic.request.Request]
  sanic.Sanic: [sanic.Blueprint, sanic.blueprints.Blueprint, sanic.Sanic.get_app()]
sources:
  - symbol:
      - "sanic.Request.{args,query_args,form,files,json,body,headers,cookies,match_info,path,url,query_string,token}"
      - sanic.Websocket.recv
    trust: remote
  - { symbol: "sanic.Request.url", trust: remote, address: whole }
  - { symbol: "sanic.Request.path", trust: remote, address: path }
entryPoints:
  - annotated: "sanic.Sanic.{route,get,post,put,patch,delete}"
    types: [sanic.Request]
    inputs: rest
    converted: <NAME:(int|float|uuid|alpha|slug|ymd)>
  - { annotated: sanic.Sanic.websocket, types: [sanic.Request, sanic.Websocket] }
  - { passedTo: sanic.Sanic.add_route, at: 0, types: [sanic.Request], inputs: rest }
  - { extends: sanic.views.HTTPMethodView, named: ^(get|post|put|patch|delete)$, types: [sanic.Request], inputs: rest }
  - { annotated: "sanic.Sanic.ext.template", returns: context }
sinks:
  - { symbol: "{sanic,sanic.response}.html", class: xss, at: [0, body] }
  - { symbol: "{sanic,sanic.response}.{file,file_stream}", class: path, at: [0, location] }
  - { symbol: "{sanic,sanic.response}.redirect", class: redirect, at: [0, to] }
sanitisers:
  - { symbol: "{sanic,sanic.response}.{json,text,redirect}", classes: [xss] }
renders:
  - { symbol: sanic_ext.render, template: [0, template_name], context: context }
examples:
  - class: xss
    flawed: |
      from sanic import Sanic, html
      app = Sanic("a")
      @app.get("/<name>")
      async def hello(request, name):
          return html(name)
    safe: |
      from sanic import Sanic, text
      app = Sanic("a")
      @app.get("/<name>")
      async def hello(request, name):
          return text(name)
  - class: path
    flawed: sanic.response.file("/srv/" + request.args.get("name"))
    safe: sanic.response.file("/srv/manual.pdf", filename=request.args.get("name"))
  - class: redirect
    flawed: |
      import sanic
      sanic.redirect(request.args["url"])
    safe: |
      import sanic
      sanic.redirect("/orders/" + request.args["id"])
