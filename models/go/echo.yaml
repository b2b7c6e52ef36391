version: 1
language: go
library: Echo
types:
  net/http.Request: [github.com/labstack/echo.Context.Request()]
  net/http.ResponseWriter: ["github.com/labstack/echo.Context.Response(){,.Writer}"]
  mime/multipart.FileHeader: [github.com/labstack/echo.Context.FormFile()]
  mime/multipart.Form: [github.com/labstack/echo.Context.MultipartForm()]
names:
  github.com/labstack/echo: [echo]
perRequest: [github.com/labstack/echo.Context]
sources:
  - symbol: "github.com/labstack/echo.Context.{Param,PathParam,ParamValues,QueryParam,QueryParams,QueryString,FormValue,FormParams,FormFile,MultipartForm,Cookie,Cookies}"
    trust: remote
  - { symbol: github.com/labstack/echo.Context.Bind, trust: remote, at: 0 }
entryPoints:
  - { parameters: '^\w+ \*?echo\.Context$' }
sinks:
  - { symbol: "github.com/labstack/echo.Context.{File,Attachment,Inline}", class: path }
  - { symbol: github.com/labstack/echo.Context.Redirect, class: redirect, at: 1 }
  - { symbol: "github.com/labstack/echo.Context.{HTML,HTMLBlob}", class: xss, at: 1 }
  - { symbol: "github.com/labstack/echo.Context.{Blob,Stream}", class: xss, at: 2, when: { 1: html|svg } }
  # Whoever chooses the type of a response can make a page of an upload.
  - {
      symbol: "github.com/labstack/echo.Context.{Blob,Stream}",
      class: xss,
      name: this content type,
      at: 1,
      unless: { receiver: attachment|Security-?Policy },
      review: true,
      raw: true,
    }
containers:
  - { symbol: github.com/labstack/echo.Context.Get, does: get }
  - { symbol: github.com/labstack/echo.Context.Set, does: put }
sanitisers:
  - { symbol: "github.com/labstack/echo.Context.{Path,Scheme,String,JSON}", classes: all }
renders:
  - { symbol: github.com/labstack/echo.Context.Render, template: 1, context: 2 }
examples:
  - class: xss
    flawed: |
      import "github.com/labstack/echo/v4"
      func greet(c echo.Context) error { return c.HTML(200, "Hello " + c.QueryParam("name")) }
    safe: |
      import "github.com/labstack/echo/v4"
      func greet(c echo.Context) error { return c.String(200, "Hello " + c.QueryParam("name")) }
