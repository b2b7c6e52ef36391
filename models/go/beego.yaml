version: 1
language: go
library: Beego, with its ORM and HTTP client
types:
  beego.Controller: ["github.com/{astaxie/beego,beego/beego,beego/beego/server/web}.Controller"]
  beego.Context: [beego.Controller.Ctx, "github.com/{astaxie/beego,beego/beego,beego/beego/server/web}/context.Context"]
  beego.Ormer: ["github.com/{astaxie/beego,beego/beego,beego/beego/client}/orm.{Ormer,TxOrmer,NewOrm()}"]
  beego.QuerySeter: [beego.Ormer.QueryTable(), "beego.QuerySeter.{Filter,Exclude,Limit,Offset,OrderBy}()"]
  net/http.Request: [beego.Context.Request]
  net/http.ResponseWriter: [beego.Context.ResponseWriter]
  mime/multipart.FileHeader: ["beego.Controller.{GetFile().#2,GetFiles()}"]
sources:
  - symbol:
      - "beego.Controller.{GetString,GetStrings,Input,GetFile,GetFiles}"
      - "beego.Context.{GetCookie,Input.{Query,Param,Params,Header,Cookie,RequestBody,URI,URL,Referer,Refer,UserAgent}}"
    trust: remote
  - {
      symbol: ["beego.{Controller,Context}.{ParseForm,Bind{,JSON,XML,YAML,Form}}", beego.Context.Input.Bind],
      trust: remote,
      at: 0,
    }
  - { symbol: ["beego.Ormer.{Read,Raw().QueryRow{,s}}", "beego.QuerySeter.{All,One}"], trust: stored, at: 0 }
entryPoints:
  - { extends: beego.Controller, parameters: ^$ }
sinks:
  - { symbol: beego.Controller.Redirect, class: redirect }
  - { symbol: beego.Context.Redirect, class: redirect, at: 1 }
  - { symbol: beego.Context.Output.Download, class: path }
  - { symbol: beego.Controller.SaveToFile, class: path, at: 1 }
  - { symbol: "beego.Context.{WriteString,Output.Body}", class: xss, needsText: true }
  - { symbol: "github.com/{astaxie/beego,beego/beego,beego/beego/server/web}.Str2html", class: xss, raw: true }
  - { symbol: beego.Ormer.Raw, class: sql }
  - { symbol: beego.QuerySeter.FilterRaw, class: sql, at: 1 }
  - {
      symbol: "github.com/{astaxie/beego,beego/beego,beego/beego/client}/httplib.{Get,Post,Put,Delete,Head}",
      class: ssrf,
    }
sanitisers:
  - { symbol: "beego.Controller.Get{Int,Int8,Int16,Int32,Int64,Uint8,Uint16,Uint32,Uint64,Bool,Float}", classes: all }
variables:
  - { symbol: beego.Controller.Data, fields: true }
stores:
  - { symbol: "beego.Ormer.{Insert,Update,InsertOrUpdate}", record: 0 }
examples:
  - class: sql
    flawed: |
      import ("github.com/beego/beego/v2/server/web"; "github.com/beego/beego/v2/client/orm")
      type Users struct { web.Controller }
      func (u *Users) Get() { orm.NewOrm().Raw("select * from users where name = '" + u.GetString("name") + "'") }
    safe: |
      import ("github.com/beego/beego/v2/server/web"; "github.com/beego/beego/v2/client/orm")
      type Users struct { web.Controller }
      func (u *Users) Get() { orm.NewOrm().Raw("select * from users where name = ?", u.Ctx.Input.Query("name")) }
