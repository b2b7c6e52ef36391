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
entryPoints:
  - passedTo: "{h3.,}{defineEventHandler,eventHandler,defineCachedEventHandler}"
    types: [h3.H3Event]
    returns: xss
    needsText: true
examples:
  - class: xss
    flawed: export default defineEventHandler((event) => `<p>${getQuery(event).name}</p>`);
    safe: "export default defineEventHandler((event) => ({ name: getQuery(event).name }));"
