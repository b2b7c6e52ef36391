version: 1
language: go
library: Gin
types:
  net/http.Request: [github.com/gin-gonic/gin.Context.Request]
  net/http.ResponseWriter: ["github.com/gin-gonic/gin.{Context.Writer,ResponseWriter}"]
  mime/multipart.FileHeader: [github.com/gin-gonic/gin.Context.FormFile()]
  mime/multipart.Form: [github.com/gin-gonic/gin.Context.MultipartForm()]
  github.com/gin-gonic/gin.Context: [github.com/gin-gonic/gin.Context.Copy()]
names:
  github.com/gin-gonic/gin: [gin]
  github.com/gin-gonic/gin.Context: [c]
perRequest: [github.com/gin-gonic/gin.Context]
sources:
  - symbol:
      - "github.com/gin-gonic/gin.Context.{Param,Params,GetHeader,GetRawData,Cookie,FormFile,MultipartForm}"
      - "github.com/gin-gonic/gin.Context.{{,Get}{Query,PostForm}{,Array,Map},Default{Query,PostForm}}"
    trust: remote
  - {
      symbol: "github.com/gin-gonic/gin.Context.{,Should,Must}Bind{,JSON,XML,YAML,TOML,Query,Uri,Header,With,BodyWith,BodyWithJSON}",
      trust: remote,
      at: 0,
    }
  # Only a wildcard matches slashes.
  - { symbol: github.com/gin-gonic/gin.Context.Param, trust: remote, doubtFor: path, unless: { 0: path|file|any } }
  - { symbol: github.com/gin-gonic/gin.Context.GetHeader, trust: remote, doubtFor: xss }
entryPoints:
  - { parameters: '^\w+ \*gin\.Context$' }
sinks:
  - { symbol: "github.com/gin-gonic/gin.Context.{File,FileAttachment}", class: path }
  - { symbol: github.com/gin-gonic/gin.Context.SaveUploadedFile, class: path, at: 1 }
  - { symbol: github.com/gin-gonic/gin.Context.Redirect, class: redirect, at: 1 }
  - { symbol: github.com/gin-gonic/gin.Context.Header, class: redirect, at: 1, when: { 0: '^"Location"$' } }
  - { symbol: github.com/gin-gonic/gin.Context.Data, class: xss, at: 2, when: { 1: html|svg } }
  - { symbol: github.com/gin-gonic/gin.Context.String, class: xss, at: rest, when: { receiver: text/html } }
  - { symbol: github.com/gin-gonic/gin.Context.Writer.WriteString, class: xss, needsText: true }
  # Whoever chooses the type of a response can make a page of an upload.
  - {
      symbol: github.com/gin-gonic/gin.Context.Data,
      class: xss,
      name: this content type,
      at: 1,
      unless: &download { receiver: attachment|Security-?Policy },
      review: true,
      raw: true,
    }
  - {
      symbol: github.com/gin-gonic/gin.Context.DataFromReader,
      class: xss,
      name: this content type,
      at: 2,
      unless: *download,
      review: true,
      raw: true,
    }
  - {
      symbol: github.com/gin-gonic/gin.Context.Header,
      class: xss,
      name: this content type,
      at: 1,
      when: { 0: '^"Content-Type"$' },
      unless: *download,
      review: true,
      raw: true,
    }
propagators:
  - { symbol: "github.com/gin-gonic/gin.Context.Params.{ByName,Get}", from: receiver }
containers:
  - { symbol: "github.com/gin-gonic/gin.Context.{Get,MustGet,GetString,Value}", does: get }
  - { symbol: github.com/gin-gonic/gin.Context.Set, does: put }
sanitisers:
  - {
      symbol: "github.com/gin-gonic/gin.Context.{ClientIP,RemoteIP,FullPath,GetInt,GetInt64,GetUint,GetBool}",
      classes: all,
    }
renders:
  - { symbol: github.com/gin-gonic/gin.Context.HTML, template: 1, context: 2 }
examples:
  - class: path
    flawed: |
      import "github.com/gin-gonic/gin"
      type Download struct { Name string }
      func download(ctx *gin.Context) {
        var asked Download
        if err := ctx.ShouldBindJSON(&asked); err != nil { return }
        ctx.File("/srv/" + asked.Name)
      }
    safe: |
      import "github.com/gin-gonic/gin"
      func download(ctx *gin.Context) { ctx.File("/srv/" + filepath.Base(ctx.Query("name"))) }
  - class: xss
    flawed: |
      c.Data(200, "text/html", []byte("Hello " + c.Param("name")))
    safe: |
      c.String(200, "Hello %s", c.Param("name"))
