version: 1
language: python
library: Twisted
types:
  twisted.web.http.Request: [twisted.web.server.Request, twisted.web.iweb.IRequest]
sources:
  - { symbol: "twisted.web.http.Request.{args,content,uri,path,prepath,postpath,requestHeaders}", trust: remote }
  - { symbol: "twisted.web.http.Request.{getHeader,getAllHeaders,getCookie,getUser,getPassword}", trust: remote }
  - { symbol: "twisted.web.http.Request.{uri,path}", trust: remote, address: path }
entryPoints:
  - extends: twisted.web.resource.Resource
    named: "^render(_[A-Z]+)?$"
    types: [twisted.web.http.Request]
    returns: xss
    needsText: true
  - { extends: twisted.web.resource.Resource, named: ^getChild$, types: [null, twisted.web.http.Request], inputs: [0] }
  - extends:
      - "twisted.internet.protocol.{Protocol,DatagramProtocol}"
      - "twisted.protocols.basic.{Line,LineOnly,Netstring,Int16String,Int32String}Receiver"
    named: ^(data|rawData|line|string|datagram)Received$
    inputs: [0]
sinks:
  - { symbol: twisted.web.http.Request.write, class: xss, needsText: true }
  - symbol: [twisted.web.static.File, "twisted.python.filepath.FilePath.{open,getContent,setContent,remove}"]
    class: path
    at: [0, receiver]
  - symbol: "twisted.internet.utils.{getProcessOutput,getProcessValue,getProcessOutputAndValue}"
    class: command
    at: [0, 1, args]
    argv: true
  - { symbol: [twisted.web.http.Request.redirect, "twisted.web.util.{redirectTo,Redirect}"], class: redirect }
propagators:
  - { symbol: [twisted.python.filepath.FilePath, "twisted.python.compat.{nativeString,networkString}"], from: 0 }
examples:
  - class: xss
    flawed: |
      from twisted.web.resource import Resource
      class Hello(Resource):
          def render_GET(self, r):
              return b"<b>" + r.args[b"name"][0] + b"</b>"
    safe: |
      from twisted.web.resource import Resource
      class Hello(Resource):
          def render_GET(self, r):
              return b"<b>" + r.method + b"</b>"
  - class: command
    flawed: |
      from twisted.internet import protocol, utils
      class Run(protocol.Protocol):
          def dataReceived(self, data):
              utils.getProcessOutput("sh", ["-c", data])
    safe: |
      from twisted.internet import protocol, utils
      class Run(protocol.Protocol):
          def dataReceived(self, data):
              utils.getProcessOutput("du", ["--", data])
  - class: path
    flawed: twisted.web.static.File("/srv/" + request.args["site"][0])
    safe: twisted.web.static.File("/srv/site")
  - class: redirect
    flawed: |
      from twisted.web.util import Redirect
      Redirect(request.args["url"])
    safe: |
      from twisted.web.util import Redirect
      Redirect("/orders/" + request.args["id"])
