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
entryPoints:
  - named: ^on_(get|post|put|patch|delete)(_\w+)?$
    parameters: '^req\w*\b[^,]*, res\w*'
    types: [falcon.Request, falcon.Response]
    inputs: [2, 3, 4, 5]
sinks:
  - { symbol: "falcon.Response.{text,body,data}", class: xss, at: value, needsText: true }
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
