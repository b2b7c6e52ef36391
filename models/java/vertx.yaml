version: 1
language: java
library: Vert.x

types:
  io.vertx.ext.web.RoutingContext: ["io.vertx.{reactivex,rxjava3,mutiny}.ext.web.RoutingContext"]
  io.vertx.core.http.HttpServerRequest: [io.vertx.ext.web.RoutingContext.request()]
  io.vertx.core.http.HttpServerResponse:
    - io.vertx.ext.web.RoutingContext.response()
    - io.vertx.core.http.HttpServerRequest.response()
    - "io.vertx.core.http.HttpServerResponse.{putHeader,setStatusCode,setStatusMessage,setChunked}()"
  io.vertx.ext.web.Router: [io.vertx.ext.web.Router.router()]
  io.vertx.ext.web.Route:
    - "io.vertx.ext.web.Router.{route,get,post,put,delete,patch,routeWithRegex,getWithRegex,postWithRegex}()"
    - "io.vertx.ext.web.Route.{handler,blockingHandler,path,method,produces,consumes}()"
  io.vertx.ext.web.FileUpload: [io.vertx.ext.web.RoutingContext.fileUploads()]
  io.vertx.ext.web.RequestBody: [io.vertx.ext.web.RoutingContext.body()]
  io.vertx.core.MultiMap:
    - "io.vertx.core.http.HttpServerRequest.{params,headers,formAttributes}()"
    - io.vertx.ext.web.RoutingContext.queryParams()
  io.vertx.core.json.JsonObject:
    - io.vertx.ext.web.RoutingContext.getBodyAsJson()
    - io.vertx.ext.web.RequestBody.asJsonObject()
    - io.vertx.core.buffer.Buffer.toJsonObject()
    - "io.vertx.core.json.{JsonObject,JsonArray}.getJsonObject()"
    - io.vertx.core.json.JsonObject.put()
  io.vertx.core.json.JsonArray:
    - io.vertx.ext.web.RequestBody.asJsonArray()
    - "io.vertx.core.json.{JsonObject,JsonArray}.getJsonArray()"
  io.vertx.core.file.FileSystem: [io.vertx.core.Vertx.fileSystem()]
  io.vertx.core.Vertx: [io.vertx.core.Vertx.vertx(), io.vertx.ext.web.RoutingContext.vertx()]
  io.vertx.core.http.HttpServer: [io.vertx.core.Vertx.createHttpServer()]
  io.vertx.sqlclient.SqlClient:
    - "io.vertx.sqlclient.{Pool,SqlConnection}"
    - "io.vertx.{pgclient.PgPool,mysqlclient.MySQLPool,jdbcclient.JDBCPool}"

names:
  io.vertx.core.Vertx: [vertx]
  io.vertx.ext.web.RoutingContext: [routingContext]

sources:
  - symbol:
      - "io.vertx.core.http.HttpServerRequest.{getParam,params,getHeader,headers,getFormAttribute,formAttributes}"
      - "io.vertx.core.http.HttpServerRequest.{getCookie,cookies,path,query,uri,absoluteURI,body}"
    trust: remote
  - symbol:
      - "io.vertx.ext.web.RoutingContext.{pathParam,pathParams,queryParam,queryParams,body,getBody,getBodyAsString}"
      - "io.vertx.ext.web.RoutingContext.{getBodyAsJson,getBodyAsJsonArray,getCookie,normalizedPath,normalisedPath}"
    trust: remote
  - symbol:
      - "io.vertx.ext.web.FileUpload.{fileName,name,contentType}"
      - io.vertx.core.http.HttpServerFileUpload.filename
    trust: remote
  - symbol:
      - "io.vertx.core.http.HttpServerRequest.{bodyHandler,handler}"
      - "io.vertx.core.http.{ServerWebSocket,WebSocket}.{handler,textMessageHandler,binaryMessageHandler}"
      - io.vertx.core.net.NetSocket.handler
    trust: remote
    at: callback

entryPoints:
  - passedTo: "io.vertx.ext.web.Route.{handler,blockingHandler,failureHandler,respond}"
    types: [io.vertx.ext.web.RoutingContext]
  - { passedTo: io.vertx.core.http.HttpServer.requestHandler, types: [io.vertx.core.http.HttpServerRequest] }

sinks:
  - { symbol: "io.vertx.core.http.HttpServerResponse.{end,write,send}", class: xss, when: { receiver: "text[_/]html" } }
  - symbol: ["io.vertx.core.http.HttpServerResponse.{end,write,send}", io.vertx.ext.web.RoutingContext.end]
    class: xss
    needsText: true
    unless: { receiver: "json|plain|octet|csv|pdf|image[_/][^s]|event.stream" }
  - symbol:
      - io.vertx.core.http.HttpServerResponse.sendFile
      - io.vertx.core.http.HttpServerFileUpload.streamToFileSystem
      - "io.vertx.core.file.FileSystem.{readFile,writeFile,open,delete,deleteRecursive,createFile,mkdir}{,Blocking}"
      - "io.vertx.core.file.FileSystem.{mkdirs,readDir,truncate,chmod}{,Blocking}"
    class: path
  - symbol: "io.vertx.core.file.FileSystem.{copy,copyRecursive,move,link,symlink}{,Blocking}"
    class: path
    at: [0, 1]
  - { symbol: "io.vertx.core.file.FileSystem.{exists,props}{,Blocking}", class: path, review: true }
  - symbol:
      - "io.vertx.sqlclient.SqlClient.{query,preparedQuery,prepare}"
      - "io.vertx.ext.sql.{SQLConnection,SQLClient}.{query,queryWithParams,update,updateWithParams,execute,call}"
    class: sql
  - { symbol: io.vertx.ext.web.RoutingContext.redirect, class: redirect }
  - { symbol: io.vertx.core.http.HttpServerResponse.putHeader, class: redirect, at: 1, when: { 0: 'location"?$' } }
  - { symbol: "io.vertx.ext.web.client.WebClient.{get,post,put,patch,delete,head}Abs", class: ssrf }

propagators:
  - symbol:
      - "io.vertx.core.MultiMap.{get,getAll,entries,names}"
      - "io.vertx.ext.web.RequestBody.{asString,asJsonObject,asJsonArray,asPojo,buffer}"
      - "io.vertx.core.buffer.Buffer.{toString,getBytes,toJsonObject,toJsonArray}"
      - "io.vertx.core.json.{JsonObject,JsonArray}.{encode,encodePrettily,mapTo,getMap,getList}"
    from: receiver
  - symbol:
      - "io.vertx.core.json.{JsonObject,JsonArray}"
      - "io.vertx.core.json.Json.{encode,decodeValue}"
      - io.vertx.core.buffer.Buffer.buffer
    from: 0

containers:
  - symbol: "io.vertx.core.json.{JsonObject,JsonArray}.{getString,getValue,getJsonObject,getJsonArray,getBinary}"
    does: get
  - { symbol: io.vertx.core.json.JsonObject.put, does: put }

sanitisers:
  - symbol:
      - "io.vertx.core.json.{JsonObject,JsonArray}.{getInteger,getLong,getDouble,getFloat,getBoolean}"
      - "io.vertx.ext.web.RoutingContext.{json,redirect}"
      - io.vertx.core.http.HttpServerResponse.putHeader
    classes: all

examples:
  - class: path
    flawed: |
      import io.vertx.ext.web.Router;
      class A {
        void run(Router router) throws Exception {
          router.get("/f").handler(c -> c.response().sendFile("/srv/" + c.request().getParam("name")));
        }
      }
    safe: |
      import io.vertx.ext.web.Router;
      class A {
        void run(Router router) throws Exception {
          router.get("/f").handler(c -> c.response().sendFile("/srv/index.html"));
        }
      }
  - class: xss
    flawed: |
      import io.vertx.ext.web.RoutingContext;
      class A {
        void run(RoutingContext c) throws Exception {
          c.response().putHeader("content-type", "text/html").end(c.pathParam("name"));
        }
      }
    safe: |
      import io.vertx.ext.web.RoutingContext;
      class A {
        void run(RoutingContext c) throws Exception {
          c.response().putHeader("content-type", "text/plain").end(c.pathParam("name"));
        }
      }
  - class: sql
    flawed: |
      import io.vertx.ext.web.RoutingContext;
      import io.vertx.sqlclient.*;
      class A {
        void run(RoutingContext c, Pool pool) throws Exception {
          pool.query("SELECT * FROM t WHERE a = " + c.pathParam("a")).execute();
        }
      }
    safe: |
      import io.vertx.ext.web.RoutingContext;
      import io.vertx.sqlclient.*;
      class A {
        void run(RoutingContext c, Pool pool) throws Exception {
          pool.preparedQuery("SELECT * FROM t WHERE a = $1").execute(Tuple.of(c.pathParam("a")));
        }
      }
  - class: redirect
    flawed: |
      import io.vertx.ext.web.RoutingContext;
      class A {
        void run(HttpServletRequest request, RoutingContext context) throws Exception {
          context.redirect(request.getParameter("url"));
        }
      }
    safe: |
      import io.vertx.ext.web.RoutingContext;
      class A {
        void run(HttpServletRequest request, RoutingContext context) throws Exception {
          context.redirect("/orders/" + request.getParameter("id"));
        }
      }
