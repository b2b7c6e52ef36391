version: 1
language: javascript
library: Nuxt and h3
types:
  http.IncomingMessage: ["h3.H3Event.{node.req,req}"]
  http.ServerResponse: [h3.H3Event.node.res]
sources:
  # Nuxt imports these by itself, so they are also global.
  - symbol:
      - "{h3.,}{getQuery,getRouterParam,getRouterParams,getRequestURL,getCookie,parseCookies}"
      - "{h3.,}{getHeader,getHeaders,getRequestHeader,getRequestHeaders}"
      - "{h3.,}{readBody,readRawBody,readFormData,readMultipartFormData,readValidatedBody,getValidatedQuery}"
      - "h3.H3Event.{path,context.params}"
    trust: remote
  - { symbol: "{h3.,}getRequestURL", trust: remote, address: whole }
  - { symbol: "h3.H3Event.path", trust: remote, address: path }
entryPoints:
  - passedTo: "{h3.,}{defineEventHandler,eventHandler,defineCachedEventHandler}"
    types: [h3.H3Event]
    returns: xss
    needsText: true
sinks:
  - { symbol: "{h3.,}sendRedirect", class: redirect, at: 1 }
  - { symbol: navigateTo, class: redirect, when: { 1: "external: true" } }
  - { symbol: "{h3.,}{proxyRequest,sendProxy}", class: ssrf, at: 1 }
examples:
  - class: xss
    flawed: export default defineEventHandler((event) => `<p>${getQuery(event).name}</p>`);
    safe: "export default defineEventHandler((event) => ({ name: getQuery(event).name }));"
  - class: redirect
    flawed: |
      defineEventHandler((event) => sendRedirect(event, getQuery(event).next));
    safe: |
      defineEventHandler((event) => sendRedirect(event, "/orders/" + getQuery(event).next));
