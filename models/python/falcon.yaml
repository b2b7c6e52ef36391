version: 1
language: python
library: Falcon
types:
  falcon.Request: ["falcon.{request,asgi}.Request"]
  falcon.Response: ["falcon.{response,asgi}.Response"]
sources:
  - symbol:
      - "falcon.Request.{params,media,stream,bounded_stream,headers,cookies,path,uri,url,relative_uri,query_string}"
      - "falcon.Request.get_{param,param_as_list,param_as_json,media,header,cookie_values}"
    trust: remote
  - { symbol: "falcon.Request.{uri,url}", trust: remote, address: whole }
  - { symbol: "falcon.Request.{path,relative_uri}", trust: remote, address: path }
entryPoints:
  - named: ^on_(get|post|put|patch|delete)(_\w+)?$
    parameters: '^req\w*\b[^,]*, res\w*'
    types: [falcon.Request, falcon.Response]
    inputs: [2, 3, 4, 5]
sinks:
  - { symbol: "falcon.Response.{text,body,data}", class: xss, at: value, needsText: true }
  - symbol: "falcon.HTTP{Found,SeeOther,MovedPermanently,TemporaryRedirect,PermanentRedirect}"
    class: redirect
    at: [0, location]
sanitisers:
  - { symbol: falcon.secure_filename, classes: all }
examples:
  - class: xss
    flawed: |
      class Hello:
          def on_get(self, req, resp, name):
              resp.content_type = "text/html"
              resp.text = f"<b>{name}</b>"
    safe: |
      class Hello:
          def on_get(self, req, resp, name):
              resp.media = {"name": name}
  - class: redirect
    flawed: |
      import falcon
      raise falcon.HTTPFound(request.args["url"])
    safe: |
      import falcon
      raise falcon.HTTPFound("/orders/" + request.args["id"])
