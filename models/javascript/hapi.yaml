version: 1
language: javascript
library: Hapi
types:
  "@hapi/hapi": [hapi]
  "@hapi/hapi.Server": ["@hapi/hapi.server()"]
sources:
  - { symbol: "@hapi/hapi.Request.{query,params,paramsArray,payload,headers,state,path,url}", trust: remote }
  - { symbol: "@hapi/hapi.Request.url", trust: remote, address: whole }
  - { symbol: "@hapi/hapi.Request.path", trust: remote, address: path }
entryPoints:
  - passedTo: ["@hapi/hapi.Server.route", "*.route"]
    at: [0.handler, 0.options.handler, 0.config.handler]
    when: { 0: '\bpath\b' }
    types: ["@hapi/hapi.Request", "@hapi/hapi.ResponseToolkit"]
    returns: xss
    needsText: true
  - parameters: '^(request|req)\b[^,]*, h\b'
    types: ["@hapi/hapi.Request", "@hapi/hapi.ResponseToolkit"]
    returns: xss
    needsText: true
sinks:
  - { symbol: "@hapi/hapi.ResponseToolkit.response", class: xss, when: { 0: '^"' } }
  - { symbol: "@hapi/hapi.ResponseToolkit.file", class: path, when: { 1: "confine: false" } }
  - { symbol: "@hapi/hapi.ResponseToolkit.{redirect,response().redirect}", class: redirect }
sanitisers:
  - { symbol: "@hapi/hapi.ResponseToolkit.{view,redirect}", classes: [xss] }
  - { symbol: "{@hapi/hoek,hoek}.escapeHtml", classes: [xss], html: true }
renders:
  - { symbol: "@hapi/hapi.ResponseToolkit.view", context: 1 }
examples:
  - class: xss
    flawed: 'server.route({ method: "GET", path: "/{name}", handler: (q) => `<p>${q.params.name}</p>` });'
    safe: 'server.route({ method: "GET", path: "/{name}", handler: (q) => ({ name: q.params.name }) });'
  - class: path
    flawed: 'const manual = (request, h) => h.file("/srv/" + request.params.name, { confine: false });'
    safe: const manual = (request, h) => h.file(request.params.name);
  - class: redirect
    flawed: |
      const leave = (request, h) => h.redirect(request.query.next);
    safe: |
      const leave = (request, h) => h.redirect("/orders/" + request.query.next);
