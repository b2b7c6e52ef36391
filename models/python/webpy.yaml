version: 1
language: python
library: web.py
sources:
  - { symbol: ["web.{input,data,cookies}", "web.ctx.{env,environ,path,fullpath,query}"], trust: remote }
entryPoints:
  - named: ^(GET|POST|PUT|DELETE)$
    when: { imports: '^(import )?web\b|\n(import )?web\b' }
    inputs: all
    returns: xss
    needsText: true
sinks:
  - { symbol: web.database().query, class: sql }
  - symbol: "web.database().{select,update,delete}"
    class: sql
    at: [0, where, what, order, group]
    unless: { where: '^\{' }
  - { symbol: "web.{redirect,found,seeother,tempredirect}", class: redirect }
sanitisers:
  - { symbol: "web.{websafe,net.websafe,htmlquote}", classes: [xss], html: true }
  - { symbol: "web.{sqlquote,db.sqlquote}", classes: [sql] }
examples:
  - class: sql
    flawed: |
      import web
      db = web.database(dbn="sqlite", db="a")
      class Part:
          def GET(self, name):
              db.select("part", where=f"name = '{name}'")
    safe: |
      import web
      db = web.database(dbn="sqlite", db="a")
      class Part:
          def GET(self, name):
              db.select("part", where="name = $name", vars={"name": name})
  - class: redirect
    flawed: |
      import web
      raise web.seeother(request.args["url"])
    safe: |
      import web
      raise web.seeother("/orders/" + request.args["id"])
