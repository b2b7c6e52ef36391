version: 1
language: javascript
library: Fastify
types:
  fastify.FastifyInstance: ["fastify{,.fastify,.default}()"]
  fastify.FastifyReply: ["fastify.FastifyReply.{code,status,type,header,headers}()"]
  http.IncomingMessage: [fastify.FastifyRequest.raw]
  http.ServerResponse: [fastify.FastifyReply.raw]
names:
  fastify.FastifyInstance: [fastify]
  fastify.FastifyReply: [reply]
sources:
  - symbol: "fastify.FastifyRequest.{query,body,params,headers,cookies,url,originalUrl,hostname,file,files,parts}"
    trust: remote
  - { symbol: "fastify.FastifyRequest.hostname", trust: remote, address: whole }
  - { symbol: "fastify.FastifyRequest.{url,originalUrl}", trust: remote, address: path }
entryPoints:
  - passedTo: "fastify.FastifyInstance.{get,post,put,patch,delete,all,route,addHook,setNotFoundHandler}"
    at: [arguments, last.handler, last.preHandler]
    types: [fastify.FastifyRequest, fastify.FastifyReply]
  - { parameters: '^\w+[^,]*, reply\b', types: [fastify.FastifyRequest, fastify.FastifyReply] }
sinks:
  - { symbol: fastify.FastifyReply.send, class: xss, when: { receiver: text/html|image/svg } }
  - { symbol: fastify.FastifyReply.sendFile, class: path, at: 1, unless: { 1: '^\{' } }
  - { symbol: fastify.FastifyReply.redirect, class: redirect, at: [0, 1] }
renders:
  - { symbol: "fastify.{FastifyReply.view,FastifyReply.viewAsync,FastifyInstance.view}", context: 1 }
variables:
  - { symbol: fastify.FastifyReply.locals, fields: true }
examples:
  - class: xss
    flawed: require("fastify")().get("/", (q, s) => s.type("text/html").send(q.query.name));
    safe: require("fastify")().get("/", (q, s) => s.send(q.query.name));
  - class: path
    flawed: 'fastify.route({ url: "/", handler: (q, s) => s.sendFile("index.html", "/srv/" + q.query.site) });'
    safe: 'fastify.route({ url: "/", handler: (q, s) => s.sendFile(q.query.name) });'
  - class: redirect
    flawed: |
      fastify.get("/", (request, reply) => reply.redirect(request.query.next));
    safe: |
      fastify.get("/", (request, reply) => reply.redirect("/orders/" + request.query.next));
  - class: xss
    files: { views/hello.pug: "p!= name" }
    flawed: 'fastify.get("/", (request, reply) => reply.view("hello.pug", { name: request.query.name }));'
    safe: 'fastify.get("/", (request, reply) => reply.view("hello.pug", { name: "you" }));'
