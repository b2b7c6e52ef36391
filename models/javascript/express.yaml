version: 1
language: javascript
library: Express, Connect, Restify and their kin
types:
  http.IncomingMessage: [express.Request]
  http.ServerResponse: [express.Response]
  express.Application:
    - "express.{Router(),Router,Express}"
    - "{express,connect,polka,router,express-promise-router,restify.createServer}()"
    - "express.Application.{route,get,post,put,patch,delete,all,use}()"
  express.Request: ["express-serve-static-core.Request", restify.Request, express.Response.req]
  express.Response:
    - "{express-serve-static-core,restify}.Response"
    - express.Request.res
    - "express.Response.{status,set,header,type,contentType,cookie}()"
    - "express.Response.{append,vary,location,attachment,setHeader,writeHead}()"
names:
  express.Request: [req, request]
  express.Response: [res, response, resp]
perRequest: [express.Response.locals, express.Request.session]
sources:
  - symbol:
      - "express.Request.{query,body,params,cookies,headers,url,originalUrl,path,baseUrl,hostname,subdomains,rawBody}"
      - "express.Request.{param,get,header,getQuery,getPath,payload}"
      - "express-validator.matchedData"
    trust: remote
  - { symbol: "express.Request.{hostname,subdomains,baseUrl}", trust: remote, address: whole }
  - { symbol: "express.Request.{url,originalUrl,path}", trust: remote, address: path }
  - { symbol: express.Request.params, trust: remote, routeVariables: true }
entryPoints:
  - passedTo: "express.Application.{get,post,put,patch,delete,del,head,options,all,use}"
    parameters: ^(?!err)
    types: [express.Request, express.Response]
  - { passedTo: express.Application.use, parameters: ^err, types: [null, express.Request, express.Response] }
  - { passedTo: express.Application.param, types: [express.Request, express.Response], inputs: [3] }
  # A router of unknown origin. Clients' callbacks and other frameworks' contexts are told apart by their parameters.
  - passedTo: "*.{get,post,put,patch,delete,del,all,use}"
    when: { 0: '^\[?"[/*]' }
    unless: { imports: '\b(fastify|hono|koa|elysia)\b' }
    parameters: '^(?!(err|error|e|data|result|res|response|ctx|context|c)\b)(?!.*\b(reply|h)\b)'
    types: [express.Request, express.Response]
  - passedTo: ["firebase-functions.https.onRequest", "@google-cloud/functions-framework.http"]
    types: [express.Request, express.Response]
  # Small routers hand the parts of the path to a third parameter.
  - { parameters: '^req(uest)?\b[^,]*, res(ponse)?\b[^,]*, params\b', inputs: [2], uncalled: true, guessed: true }
sinks:
  # An object, such as a parsed body or rows from a database, is sent as JSON.
  - symbol: express.Response.send
    class: xss
    unless:
      0: '^[{\[?]|\.(body|query|params|headers|rows|data)$|^Buffer|readFile|^[^"]*\.(find\w*|create|save|query|map)\('
      receiver: &other '(content-type"?[,:] |\.(type|contentType)\()(?!"(text/html|html|image/svg))|\.attachment\('
  - symbol: express.Response.send
    class: xss
    needsText: true
    when: { 0: '^\?|^Buffer' }
    unless: { receiver: *other }
  - symbol: "express.Response.{sendFile,sendfile,download}"
    class: path
    unless: { 1: &rooted '\broot\b', 2: *rooted }
  - { symbol: "express.Response.{sendFile,sendfile}", class: path, at: 1.root }
  - { symbol: express.Response.render, class: path }
  - { symbol: [express.static, serve-static], class: path }
  - { symbol: send, class: path, at: 1, unless: { 2: *rooted } }
  - { symbol: "express.Response.{redirect,location}", class: redirect, at: [0, 1] }
  - {
      symbol: "express.Response.{set,header}",
      class: redirect,
      at: [0.Location, 0.location],
      when: { 0: '^\{.*location' },
    }
  - {
      symbol: passport.authenticate,
      class: redirect,
      at: [1.successRedirect, 1.failureRedirect],
      when: { 1: Redirect },
    }
  # Engines read their settings from the variables, and some of those are code.
  - { symbol: express.Response.render, class: code, at: 1, review: true, when: { 1: '\.(query|body)$' } }
propagators:
  - { symbol: express-async-handler, from: 0, as: same }
sanitisers:
  - { symbol: "express.Response.{json,jsonp,redirect,sendStatus}", classes: [xss], when: { 0: . } }
renders:
  - { symbol: "express.{Response,Application}.render", context: 1 }
variables:
  - { symbol: "express.{Response,Application}.locals", fields: true }
examples:
  - class: xss
    flawed: |
      const app = require("express")();
      app.get(route, (q, s) => s.status(404).send("No " + q.params.name));
    safe: |
      const app = require("express")();
      app.get(route, (q, s) => s.status(404).send({ missing: q.params.name }));
      app.get(other, (q, s) => s.type("text/plain").send("No " + q.params.name));
  - class: path
    flawed: router.get("/manual", (q, s) => s.sendFile("/srv/" + q.query.name));
    safe: 'router.get("/manual", (q, s) => s.sendFile(q.query.name, { root: "/srv" }));'
  - class: redirect
    flawed: |
      app.get("/", (req, res) => res.redirect(302, req.query.next));
    safe: |
      app.get("/", (req, res) => res.redirect(302, "/orders/" + req.query.next));
  - class: redirect
    review: true
    flawed: |
      app.get("/login", (req, res) => { req.session.back = req.query.back; });
      app.get("/done", (req, res) => res.redirect(req.session.back));
    safe: |
      app.get("/login", (req, res) => { req.session.back = req.query.back; });
      app.get("/done", (req, res) => res.redirect(req.session.home));
  - class: redirect
    flawed: |
      const passport = require("passport");
      app.post("/login", (req) => passport.authenticate("local", { successRedirect: req.query.back }));
    safe: |
      const passport = require("passport");
      app.post("/login", (req) => passport.authenticate("local", { successRedirect: "/", state: req.query.back }));
  - class: path
    review: true
    flawed: |
      const fs = require("fs");
      routes["/files/:name"] = (req, res, params) => fs.createReadStream("files/" + params.name);
    safe: |
      const fs = require("fs");
      routes["/files/:name"] = (req, res, params) => fs.createReadStream("files/" + Number(params.name));
  - class: code
    review: true
    flawed: |
      app.get("/", (req, res) => res.render("home", req.query));
    safe: |
      app.get("/", (req, res) => res.render("home", { q: req.query.q }));
