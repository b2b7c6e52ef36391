version: 1
language: python
library: Bottle
types:
  bottle.BaseRequest: ["bottle.{request,Request}"]
  bottle.FileUpload: ["bottle.BaseRequest.{files,files.get()}"]
sources:
  - symbol:
      - "bottle.BaseRequest.{query,forms,params,GET,POST,files,json,body,headers,cookies,environ,url_args}"
      - "bottle.BaseRequest.{url,path,fullpath,query_string,get_header,auth}"
    trust: remote
  - { symbol: bottle.BaseRequest.get_cookie, trust: remote, unless: { secret: ., 2: . } }
  - { symbol: "bottle.BaseRequest.url", trust: remote, address: whole }
  - { symbol: "bottle.BaseRequest.{path,fullpath}", trust: remote, address: path }
entryPoints:
  - annotated: "{bottle,bottle.Bottle}.{route,get,post,put,patch,delete}"
    inputs: all
    converted: <NAME:(int|float)>
    returns: xss
  - { passedTo: "{bottle,bottle.Bottle}.route", at: [2, callback], inputs: all, returns: xss }
  - { annotated: "bottle.{view,jinja2_view,mako_view}", returns: context }
sinks:
  - { symbol: bottle.static_file, class: path, at: [1, root] }
  - { symbol: bottle.FileUpload.save, class: path, at: [0, destination] }
  - { symbol: bottle.template, class: xss, needsText: true }
  - symbol: bottle.HTTPResponse
    class: xss
    at: [0, body]
    unless: { call: 'content.type"?: "(?!text/html)|^[\w.]+\((body: )?\{' }
  - { symbol: bottle.redirect, class: redirect, at: [0, url] }
sanitisers:
  - { symbol: bottle.html_escape, classes: [xss], html: true }
  - { symbol: bottle.FileUpload.filename, classes: all }
guards:
  - { symbol: "bottle.{abort,redirect}", test: never, throws: true }
renders:
  - { symbol: "bottle.{template,mako_template}", context: [1, named] }
  - { symbol: bottle.jinja2_template, context: [1, named], unless: { template_settings: autoescape }, escapes: none }
examples:
  - class: xss
    flawed: |
      from bottle import route
      @route("/hello/<name>")
      def hello(name):
          return f"<b>{name}</b>"
    safe: |
      from bottle import route, template
      @route("/hello/<name>")
      def hello(name):
          return template("<b>{{name}}</b>", name=name)
  - class: path
    flawed: |
      from bottle import request, static_file
      static_file("index.html", root="/srv/" + request.query.site)
    safe: |
      from bottle import request, static_file
      static_file(request.query.name, root="/srv")
  - class: redirect
    flawed: |
      import bottle
      bottle.redirect(request.args["url"])
    safe: |
      import bottle
      bottle.redirect("/orders/" + request.args["id"])
