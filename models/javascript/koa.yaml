version: 1
language: javascript
library: Koa and Egg
types:
  koa.Context:
    - "koa.{ParameterizedContext,BaseContext}"
    - "{@koa/router,koa-router}.RouterContext"
    - "egg.{Context,Controller.ctx,Service.ctx}"
  koa.Router: ["{@koa/router,koa-router}{,()}", "koa.Router.{get,post,put,patch,delete,all,use}()"]
  http.IncomingMessage: [koa.Context.req]
  http.ServerResponse: [koa.Context.res]
names:
  koa.Context: [ctx]
perRequest: [koa.Context, koa.Context.state, koa.Context.session]
sources:
  - symbol:
      - "koa.{Context,Context.request}.{query,querystring,params,headers,header,url,originalUrl,href,path,search}"
      - "koa.Context.{request.body,request.rawBody,request.files,request.get,cookies.get,queries}"
    trust: remote
  - { symbol: koa.Context.get, trust: remote, when: { imports: '\b(koa|egg)\b' } }
  - { symbol: "koa.{Context,Context.request}.href", trust: remote, address: whole }
  - { symbol: "koa.{Context,Context.request}.{url,originalUrl,path}", trust: remote, address: path }
entryPoints:
  - { passedTo: ["koa.Router.{get,post,put,patch,delete,del,all,use}", koa.use], types: [koa.Context] }
  - passedTo: "*.{get,post,put,patch,delete,del,all}"
    when: { 0: '^"/' }
    parameters: '^(ctx|context)\b'
    types: [koa.Context]
sinks:
  # Koa sends a string as HTML only when it starts with "<", or when told to.
  - symbol: "koa.Context.{body,response.body}"
    class: xss
    at: value
    needsText: true
    unless: { receiver: '\.type = "(?!(text/)?html)' }
  - { symbol: "koa.Context.{body,response.body}", class: xss, at: value, when: { receiver: '\.type = "(text/)?html' } }
  - { symbol: [koa-send, "@koa/send.send"], class: path, at: 2.root }
  - { symbol: "koa.{Context,Context.response}.redirect", class: redirect }
guards:
  - { symbol: koa.Context.throw, test: never, throws: true }
  - { symbol: koa.Context.assert, test: holds, subject: 0, throws: true }
renders:
  - { symbol: "koa.Context.{render,renderView}", context: 1 }
variables:
  - { symbol: "koa.Context.{state,locals}", fields: true }
examples:
  - class: xss
    flawed: |
      const Koa = require("koa");
      new Koa().use((k) => { k.body = `<p>${k.query.name}</p>`; });
    safe: |
      const Koa = require("koa");
      new Koa().use((k) => { k.body = { name: k.query.name }; });
  - class: path
    flawed: 'router.get("/:site", (ctx) => require("koa-send")(ctx, "index.html", { root: "/srv/" + ctx.params.site }));'
    safe: 'router.get("/:name", (ctx) => require("koa-send")(ctx, ctx.params.name, { root: "/srv" }));'
  - class: redirect
    flawed: |
      router.get("/", (ctx) => ctx.redirect(ctx.query.next));
    safe: |
      router.get("/", (ctx) => ctx.redirect("/orders/" + ctx.query.next));
  - class: xss
    files: { views/hello.ejs: "<p><%- name %></p>" }
    flawed: 'ctx.state.name = ctx.query.name; await ctx.render("hello");'
    safe: 'ctx.state.title = ctx.query.name; await ctx.render("hello", { name: "you" });'
