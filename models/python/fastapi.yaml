version: 1
language: python
library: FastAPI, Starlette and Litestar
types:
  fastapi.FastAPI: ["fastapi.{APIRouter,routing.APIRouter}"]
  starlette.requests.Request:
    - "fastapi.{Request,requests.Request}"
    - starlette.requests.HTTPConnection
    - litestar.Request
  starlette.websockets.WebSocket: ["fastapi.{WebSocket,websockets.WebSocket}", litestar.WebSocket]
  starlette.responses: [fastapi.responses]
  starlette.responses.Response: [fastapi.Response]
perRequest: [starlette.requests.Request.state]
sources:
  - symbol:
      - "starlette.{requests.Request,websockets.WebSocket}.{query_params,path_params,headers,cookies,url}"
      - "starlette.requests.Request.{json,body,form,stream}"
      - "starlette.websockets.WebSocket.{receive,receive_text,receive_bytes}"
      - "starlette.websockets.WebSocket.{receive_json,iter_text,iter_bytes,iter_json}"
    trust: remote
  - { symbol: "starlette.requests.Request.url", trust: remote, address: whole }
entryPoints:
  - annotated: "fastapi.FastAPI.{get,post,put,patch,delete,head,options,api_route,websocket}"
    inputs: all
    # Dependencies are not inputs, and pydantic converts these types at run time.
    except: &given '\b(Depends|Security)\(|:\s*(\w+\.)*((Annotated|Optional|list|List)\[)*(Request|Response|WebSocket|BackgroundTasks|\w*Session|\w+Dep|CurrentUser|int|float|bool|(uuid\.)?UUID\d?|date|datetime|Decimal|Literal)\b'
  - annotated: "*.{get,post,put,patch,delete,api_route,websocket}"
    when:
      imports: '\b(fastapi|starlette)\b'
      annotations: '\.(get|post|put|patch|delete|api_route|websocket)\((path: )?"[/"]'
    inputs: all
    except: *given
  - { annotated: "*.{get,post,api_route}", when: { annotations: 'response_class: [\w.]*HTMLResponse' }, returns: xss }
  - annotated: "fastapi.FastAPI.{get,post,api_route}"
    when: { annotations: 'response_class: [\w.]*HTMLResponse' }
    returns: xss
  - { passedTo: "*.add_api_route", at: [1, endpoint], inputs: all, except: *given }
  - passedTo: "fastapi.{Depends,Security}"
    parameters: '\b(Query|Header|Cookie|Form|Body|Path)\('
    inputs: all
    except: *given
  - { passedTo: starlette.routing.Route, at: [1, endpoint], types: [starlette.requests.Request] }
  - { passedTo: starlette.routing.WebSocketRoute, at: [1, endpoint], types: [starlette.websockets.WebSocket] }
  - extends: starlette.endpoints.HTTPEndpoint
    named: ^(get|post|put|patch|delete)$
    types: [starlette.requests.Request]
  - { extends: starlette.endpoints.WebSocketEndpoint, named: ^on_receive$, inputs: [1] }
  - { annotated: "litestar.{get,post,put,patch,delete,route}", inputs: all, except: *given }
sinks:
  - { symbol: ["{starlette,fastapi}.responses.HTMLResponse", HTMLResponse], class: xss, at: [0, content] }
  - symbol: "{starlette,fastapi}.responses.{Response,StreamingResponse}"
    class: xss
    at: [0, content]
    when: { media_type: text/html|image/svg }
  - { symbol: "{starlette,fastapi}.responses.FileResponse", class: path, at: [0, path] }
  - { symbol: "{starlette,fastapi}.staticfiles.StaticFiles", class: path, at: directory }
  - { symbol: litestar.response.File, class: path, at: [0, path] }
  - { symbol: "{{starlette,fastapi}.responses.,}RedirectResponse", class: redirect, at: [0, url] }
  - { symbol: litestar.response.Redirect, class: redirect, at: [0, path] }
propagators:
  - { symbol: fastapi.encoders.jsonable_encoder, from: 0, as: same }
sanitisers:
  - symbol:
      - "{starlette,fastapi}.responses.{JSON,ORJSON,UJSON,PlainText,Redirect}Response"
      - "*.TemplateResponse"
    classes: [xss]
  - { symbol: "*.{url_for,url_path_for}", classes: [ssrf, redirect] }
renders:
  # The request comes first in newer releases.
  - { symbol: "*.TemplateResponse", when: { 0: '^"' }, context: [1, context] }
  - { symbol: "*.TemplateResponse", unless: { 0: '^"' }, template: [1, name], context: [2, context] }
  - { symbol: litestar.response.Template, template: [0, template_name], context: context }
escaping:
  - {
      symbol: "{starlette,fastapi}.templating.Jinja2Templates",
      when: { autoescape: ^false$ },
      engines: jinja,
      escapes: none,
    }
examples:
  - class: path
    flawed: |
      from fastapi import APIRouter
      from fastapi.responses import FileResponse
      router = APIRouter()
      @router.get("/manual/{name:path}")
      def manual(name: str):
          return FileResponse(f"/srv/{name}")
    safe: |
      from fastapi import APIRouter, Depends
      from fastapi.responses import FileResponse
      router = APIRouter()
      @router.get("/manual/{number}")
      def manual(number: int, root: str = Depends(folder)):
          return FileResponse(f"{root}/{number}")
  - class: xss
    flawed: |
      from starlette.responses import HTMLResponse
      from starlette.routing import Route
      async def hello(r):
          return HTMLResponse(r.query_params["name"])
      routes = [Route("/", hello)]
    safe: |
      from starlette.responses import PlainTextResponse
      from starlette.routing import Route
      async def hello(r):
          return PlainTextResponse(r.query_params["name"])
      routes = [Route("/", hello)]
  - class: xss
    files: { templates/hello.html: "<p>{{ name|safe }}</p>" }
    flawed: |
      from fastapi import FastAPI, Request
      @FastAPI().get("/hello")
      def hello(request: Request, name: str):
          return templates.TemplateResponse(request, "hello.html", {"name": name})
    safe: |
      from fastapi import FastAPI, Request
      @FastAPI().get("/hello")
      def hello(request: Request, name: int):
          return templates.TemplateResponse("hello.html", {"request": request, "name": str(int(name))})
  - class: redirect
    flawed: |
      from fastapi.responses import RedirectResponse
      RedirectResponse(url=request.args["url"])
    safe: |
      from fastapi.responses import RedirectResponse
      RedirectResponse(url="/orders/" + request.args["id"])
