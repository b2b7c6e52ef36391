version: 1
language: go
library: chi, gorilla, Goji, httprouter, go-restful and WebSockets
types:
  github.com/gorilla/websocket.Conn: [github.com/gorilla/websocket.Upgrader.Upgrade()]
  github.com/gorilla/schema.Decoder: ["github.com/{gorilla/schema,go-playground/form}.NewDecoder()"]
  net/http.Request: [github.com/emicklei/go-restful.Request.Request]
  net/http.ResponseWriter: [github.com/emicklei/go-restful.Response]
  github.com/gorilla/sessions.Session:
    ["github.com/gorilla/sessions.{Store,CookieStore,FilesystemStore,New{Cookie,Filesystem}Store()}.{Get,New}()"]
  github.com/gin-contrib/sessions.Session: [github.com/gin-contrib/sessions.Default()]
names:
  github.com/go-chi/chi: [chi]
  github.com/gorilla/mux: [mux]
sources:
  - symbol:
      - "github.com/go-chi/chi.{URLParam,URLParamFromCtx,RouteContext().{URLParam,URLParams,RoutePath}}"
      - github.com/gorilla/mux.Vars
      - "github.com/julienschmidt/httprouter.{Params.ByName,ParamsFromContext}"
      - "github.com/emicklei/go-restful.Request.{{Path,Query,Body,Header}Parameter,{Path,Query}Parameters}"
      - "github.com/gorilla/websocket.Conn.{ReadMessage,NextReader}"
      - "{nhooyr.io,github.com/coder}/websocket.Conn.Read"
    trust: remote
  - {
      symbol: [github.com/emicklei/go-restful.Request.ReadEntity, github.com/gorilla/websocket.Conn.ReadJSON],
      trust: remote,
      at: 0,
    }
  - symbol: ["github.com/go-chi/render.{Bind,Decode}", "golang.org/x/net/websocket.{Message,JSON}.Receive"]
    trust: remote
    at: 1
  # Other libraries' ways to read a request, known by their names and by being given one.
  - {
      symbol: "*.{Param,URLParam,PathParam,QueryParam,Vars,RouteVariableValue,RetrieveRouteVariableValue,RetrieveQueryParameter}",
      when: { 0: '^\? as Request\b' },
      trust: remote,
    }
  # Only a wildcard, or a pattern that says so, matches slashes.
  - { symbol: github.com/go-chi/chi.URLParam, trust: remote, doubtFor: path, unless: { 1: '\*' } }
  - { symbol: github.com/gorilla/mux.Vars, trust: remote, doubtFor: path }
  - { symbol: [github.com/gorilla/mux.Vars, github.com/go-chi/chi.URLParam], trust: remote, routeVariables: true }
  - {
      symbol: "github.com/{oapi-codegen/runtime,deepmap/oapi-codegen/pkg/runtime}.BindStyledParameterWithOptions",
      trust: remote,
      at: 2,
    }
  - {
      symbol: "github.com/{oapi-codegen/runtime,deepmap/oapi-codegen/pkg/runtime}.Bind{QueryParameter,StyledParameterWithLocation}",
      trust: remote,
      at: 5,
    }
  - { symbol: "github.com/gorilla/sessions.Session.Values", trust: stored }
  - { symbol: goji.io/pattern.Path, trust: remote }
  - { symbol: [goji.io/pat.Param, github.com/zenazn/goji/web.C.URLParams], trust: remote, doubtFor: path }
  # An unknown function that is given the request and an address, and is named for filling it.
  - symbol: "*.{Bind,BindJSON,Decode,DecodeJSON,DecodeRequest,DecodeAndValidate,ReadJSON,ParseBody,ParseRequest}"
    when: { 0: '^\? as Request\b' }
    trust: remote
    guessed: true
    at: 1
perRequest: [github.com/gorilla/sessions.Session.Values, github.com/gin-contrib/sessions.Session]
entryPoints:
  - { parameters: '^\w+ \*restful\.Request, ' }
propagators:
  - { symbol: github.com/gorilla/schema.Decoder.Decode, from: 1, to: 0 }
  - { symbol: github.com/go-chi/render.DecodeJSON, from: 0, to: 1 }
  - { symbol: "*.ByName", from: receiver }
sinks:
  - { symbol: github.com/go-chi/render.HTML, class: xss, at: 2 }
examples:
  - class: path
    flawed: |
      import "github.com/go-chi/chi/v5"
      os.ReadFile("/srv/" + chi.URLParam(r, "*"))
    safe: |
      import "github.com/go-chi/chi/v5"
      os.ReadFile("/srv/" + path.Base(chi.URLParam(r, "*")))
  - class: command
    flawed: |
      import "github.com/gorilla/mux"
      exec.Command("sh", "-c", "dig " + mux.Vars(r)["host"])
    safe: |
      import "github.com/gorilla/mux"
      exec.Command("dig", "--", mux.Vars(r)["host"])
  - class: sql
    flawed: |
      import "github.com/julienschmidt/httprouter"
      func show(given httprouter.Params) { db.Query("select * from t where id = " + given.ByName("id")) }
    safe: |
      import "github.com/julienschmidt/httprouter"
      func show(given httprouter.Params) { db.Query("select * from t where id = ?", given.ByName("id")) }
  - class: path
    flawed: |
      package app
      import "goji.io/pattern"
      func get(w http.ResponseWriter, r *http.Request) { os.Open(pattern.Path(r.Context())) }
    safe: |
      package app
      import "goji.io/pattern"
      func get(w http.ResponseWriter, r *http.Request) { os.Open(filepath.Base(pattern.Path(r.Context()))) }
