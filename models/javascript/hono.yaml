version: 1
language: javascript
library: Hono, Elysia, Bun and Deno
types:
  hono.Hono: ["hono.Hono.{get,post,put,patch,delete,all,use,route,basePath}()", "@hono/zod-openapi.OpenAPIHono"]
  elysia.Elysia: ["elysia.Elysia.{get,post,put,patch,delete,all,use}()"]
  Request: [hono.Context.req.raw, elysia.Context.request]
perRequest: [hono.Context]
sources:
  - symbol:
      - "hono.Context.req.{param,query,queries,header,json,text,parseBody,formData,arrayBuffer,valid,url,path}"
      - hono/cookie.getCookie
      - "elysia.Context.{query,params,body,headers,cookie,path}"
    trust: remote
  - { symbol: "hono.Context.req.url", trust: remote, address: whole }
  - { symbol: "{hono.Context.req,elysia.Context}.path", trust: remote, address: path }
entryPoints:
  - { passedTo: "hono.Hono.{get,post,put,patch,delete,all,on,use,notFound,openapi}", types: [hono.Context] }
  - { passedTo: "*.{get,post,put,patch,delete,all}", when: { 0: '^"/' }, parameters: '^c\b', types: [hono.Context] }
  - { passedTo: "elysia.Elysia.{get,post,put,patch,delete,all}", types: [elysia.Context] }
  - { passedTo: "{Bun,Deno}.serve", at: [arguments, 0.fetch], types: [Request] }
  - { named: ^fetch$, parameters: '^(request|req)\b[^,]*, env\b', types: [Request] }
sinks:
  - { symbol: [hono.Context.html, hono/html.raw], class: xss }
  - symbol: ["Bun.{file,write}", "Deno.{open,readFile,readTextFile,writeFile,writeTextFile,remove,mkdir,readDir}"]
    class: path
  - { symbol: "Bun.{spawn,spawnSync}", class: command, argv: true }
  - { symbol: "{hono,elysia}.Context.redirect", class: redirect }
sanitisers:
  - { symbol: [hono/html.html, "hono.Context.{json,text,redirect}", Bun.escapeHTML], classes: [xss] }
examples:
  - class: xss
    flawed: |
      import { Hono } from "hono";
      new Hono().get("/", (k) => k.html(`<p>${k.req.query("name")}</p>`));
    safe: |
      import { Hono } from "hono";
      import { html } from "hono/html";
      new Hono().get("/", (k) => k.html(html`<p>${k.req.query("name")}</p>`));
  - class: path
    flawed: "Bun.serve({ async fetch(q) { return new Response(Bun.file(await q.text())); } });"
    safe: 'Bun.serve({ async fetch(q) { return new Response(Bun.file("index.html")); } });'
  - class: command
    flawed: app.get("/", (c) => Bun.spawn(["sh", "-c", "du " + c.req.query("name")]));
    safe: app.get("/", (c) => Bun.spawn(["du", "--", c.req.query("name")]));
  - class: redirect
    flawed: |
      app.get("/", (c) => c.redirect(c.req.query("next")));
    safe: |
      app.get("/", (c) => c.redirect("/orders/" + c.req.query("next")));
