version: 1
language: go
library: Macaron, Flamego, Iris, Revel, Buffalo, Hertz, GoFrame and go-zero
types:
  net/http.Request:
    - "{gopkg.in/macaron,github.com/go-macaron/macaron}.Context.Req{,.Request}"
    - "github.com/{flamego/flamego.Context,kataras/iris.Context,gobuffalo/buffalo.Context}.Request()"
    - github.com/gogf/gf/net/ghttp.Request
  net/http.ResponseWriter:
    - gopkg.in/macaron.Context.Resp
    - "github.com/{flamego/flamego.Context,kataras/iris.Context}.ResponseWriter()"
  github.com/kataras/iris.Context: [github.com/kataras/iris/context.Context]
  github.com/gogf/gf/net/ghttp.Request: ["github.com/gogf/gf/{net/ghttp,frame/g}.RequestFromCtx()"]
sources:
  - symbol:
      - "gopkg.in/macaron.Context.{Query,QueryTrim,QueryStrings,Params,AllParams,GetCookie}"
      - "github.com/flamego/flamego.Context.{Param,Params,Query,QueryTrim,QueryStrings,QueryUnescape,Cookie}"
      - "github.com/kataras/iris.Context.{Params,URLParam{,s,Default,Trim},FormValue{,s,Default},PostValue{,s,Default,Trim},GetHeader,GetCookie,GetBody,Path}"
      - github.com/revel/revel.Controller.Params
      - "github.com/gobuffalo/buffalo.Context.{Param,Params}"
      - "github.com/cloudwego/hertz/pkg/app.RequestContext.{Param,Query,DefaultQuery,GetQuery,PostForm,DefaultPostForm,FormValue,GetHeader,Cookie,Body}"
      - "github.com/gogf/gf/net/ghttp.Request.Get{,String,Query,QueryString,Form,FormString,Router,Body,BodyString,Header,Map,Json}"
    trust: remote
  - symbol:
      - "github.com/kataras/iris.Context.Read{JSON,XML,YAML,Form,Query,Body,Params}"
      - github.com/gobuffalo/buffalo.Context.Bind
      - "github.com/cloudwego/hertz/pkg/app.RequestContext.Bind{,AndValidate,JSON,Query,Form}"
      - "github.com/gogf/gf/net/ghttp.Request.Parse{,Query,Form}"
    trust: remote
    at: 0
  - { symbol: "github.com/zeromicro/go-zero/rest/httpx.Parse{,Form,JsonBody,Path,Headers}", trust: remote, at: 1 }
entryPoints:
  - { parameters: '^\w+ \*?(?:(?:macaron|flamego|iris|buffalo)\.Context|ghttp\.Request)\b' }
  - { extends: github.com/revel/revel.Controller, inputs: all, uncalled: true }
  # These frameworks bind a form, and hand it to the handler after its context.
  - {
      parameters: '^\w+ \*?\w+\.\w*Context, \w+ \*?(?:forms?\.\w+|[\w.]*Form|api\.\w+Options?)$',
      inputs: [1],
      uncalled: true,
    }
  # GoFrame's controllers, go-swagger's handlers and oapi-codegen's strict servers.
  - {
      classNamed: "^c[A-Z]|Controller|Api$",
      parameters: '^\w+ context\.Context, \w+ \*\w+\.\w+Req$',
      inputs: [1],
      uncalled: true,
    }
  - {
      parameters: '^\w+ (?:context\.Context, \w+ )?\w+\.\w+Params\b',
      when: { returns: ^Responder$ },
      inputs: [0, 1],
      except: Context|Principal,
    }
  - { parameters: '^\w+ context\.Context, \w+ [\w.]+RequestObject$', inputs: [1] }
  - { passedTo: "github.com/danielgtaylor/huma.{Register,Get,Post,Put,Patch,Delete}", inputs: [1] }
sinks:
  - symbol:
      [
        "gopkg.in/macaron.Context.Redirect",
        "github.com/{flamego/flamego.Context,kataras/iris.Context,revel/revel.Controller}.Redirect",
        github.com/gogf/gf/net/ghttp.Request.Response.RedirectTo,
      ]
    class: redirect
  - {
      symbol: "github.com/{gobuffalo/buffalo.Context,cloudwego/hertz/pkg/app.RequestContext}.Redirect",
      class: redirect,
      at: 1,
    }
  - symbol:
      - gopkg.in/macaron.Context.ServeFile
      - "github.com/kataras/iris.Context.{ServeFile,SendFile}"
      - github.com/revel/revel.Controller.RenderFileName
      - "github.com/cloudwego/hertz/pkg/app.RequestContext.{File,FileAttachment}"
      - "github.com/gogf/gf/net/ghttp.Request.Response.ServeFile{,Download}"
      - "github.com/gogf/gf/os/gfile.{GetContents,GetBytes,PutContents,PutBytes,Open,Create,Remove}"
    class: path
  - {
      symbol: [github.com/kataras/iris.Context.HTML, github.com/revel/revel.Controller.RenderHTML],
      class: xss,
      at: arguments,
    }
variables:
  - { symbol: [gopkg.in/macaron.Context.Data, github.com/revel/revel.Controller.ViewArgs], fields: true }
  - { symbol: github.com/kataras/iris.Context.ViewData, name: 0, value: 1 }
renders:
  - { symbol: gopkg.in/macaron.Context.HTML, template: 1, context: 2 }
  - { symbol: github.com/kataras/iris.Context.View, context: 1 }
examples:
  - class: redirect
    flawed: |
      import "gopkg.in/macaron.v1"
      type Context struct { *macaron.Context }
      func leave(c *Context) { c.Redirect(c.Query("to")) }
    safe: |
      import "gopkg.in/macaron.v1"
      type Context struct { *macaron.Context }
      func leave(c *Context) { c.Redirect("/home") }
