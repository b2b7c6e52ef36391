version: 1
language: go
library: Fiber and fasthttp
types:
  mime/multipart.FileHeader: ["github.com/{gofiber/fiber.Ctx,valyala/fasthttp.RequestCtx}.FormFile()"]
  mime/multipart.Form: ["github.com/{gofiber/fiber.Ctx,valyala/fasthttp.RequestCtx}.MultipartForm()"]
  github.com/valyala/fasthttp.RequestCtx: ["github.com/gofiber/fiber.Ctx.{Context,RequestCtx}()"]
  github.com/valyala/fasthttp.Request: [github.com/valyala/fasthttp.AcquireRequest()]
  github.com/gofiber/fiber.Ctx: ["github.com/gofiber/fiber.Ctx.{Status,Type}()"]
names:
  github.com/gofiber/fiber: [fiber]
perRequest: [github.com/gofiber/fiber.Ctx]
sources:
  - symbol:
      - "github.com/gofiber/fiber.Ctx.{Params,AllParams,Query,Queries,FormValue,FormFile,MultipartForm,Body,BodyRaw,Cookies,Get,GetReqHeaders}"
      - "github.com/valyala/fasthttp.RequestCtx.{FormValue,FormFile,MultipartForm,PostBody,Path,RequestURI,URI,QueryArgs,PostArgs,Referer,UserAgent,UserValue,Request}"
    trust: remote
  - { symbol: "github.com/gofiber/fiber.Ctx.{OriginalURL,Path}", trust: remote, address: path }
  - symbol: "github.com/gofiber/fiber.Ctx.{{Body,Query,Params,Cookie,ReqHeader}Parser,Bind().{All,Body,JSON,XML,Form,Query,URI,Header,Cookie}}"
    trust: remote
    at: 0
entryPoints:
  - { parameters: '^\w+ \*?(?:fiber\.Ctx|fasthttp\.RequestCtx)$' }
sinks:
  - { symbol: "github.com/{gofiber/fiber.Ctx.{SendFile,Download},valyala/fasthttp.RequestCtx.SendFile}", class: path }
  - {
      symbol: "github.com/{gofiber/fiber.Ctx.SaveFile,valyala/fasthttp.{ServeFile,SaveMultipartFile}}",
      class: path,
      at: 1,
    }
  - {
      symbol: "github.com/{gofiber/fiber.Ctx.{Redirect,Redirect().To,Location},valyala/fasthttp.RequestCtx.Redirect}",
      class: redirect,
    }
  - symbol: "github.com/{gofiber/fiber.Ctx.{Send,SendString,Write,WriteString},valyala/fasthttp.RequestCtx.{Write,WriteString,SetBody,SetBodyString}}"
    class: xss
    when: { receiver: html }
  - {
      symbol: ["github.com/gofiber/fiber.{Get,Post,Put,Delete}", github.com/valyala/fasthttp.Request.SetRequestURI],
      class: ssrf,
    }
  - {
      symbol: ["github.com/valyala/fasthttp.{Get,Post}", github.com/gofiber/fiber/middleware/proxy.Do],
      class: ssrf,
      at: 1,
    }
propagators:
  - { symbol: "*.Peek", from: receiver }
containers:
  - { symbol: github.com/gofiber/fiber.Ctx.Locals, does: get, when: { 1: ^$ } }
  - { symbol: github.com/gofiber/fiber.Ctx.Locals, does: put, unless: { 1: ^$ } }
sanitisers:
  - { symbol: "github.com/gofiber/fiber.Ctx.{ParamsInt,QueryInt,QueryBool,QueryFloat,Method}", classes: all }
renders:
  - { symbol: github.com/gofiber/fiber.Ctx.Render, context: 1 }
examples:
  - class: xss
    flawed: |
      import "github.com/gofiber/fiber/v2"
      func greet(c *fiber.Ctx) error { return c.Type("html").SendString("Hello " + c.Query("name")) }
    safe: |
      import "github.com/gofiber/fiber/v2"
      func greet(c *fiber.Ctx) error { return c.SendString("Hello " + c.Query("name")) }
