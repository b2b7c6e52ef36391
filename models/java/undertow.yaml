version: 1
language: java
library: Undertow

types:
  io.undertow.io.Sender: [io.undertow.server.HttpServerExchange.getResponseSender()]
  io.undertow.util.HeaderMap: [io.undertow.server.HttpServerExchange.getRequestHeaders()]
  io.undertow.io.Receiver: [io.undertow.server.HttpServerExchange.getRequestReceiver()]
  io.undertow.server.handlers.form.FormData.FormValue:
    - "io.undertow.server.handlers.form.FormData.{get,getFirst,getLast}()"

sources:
  - symbol:
      - "io.undertow.server.HttpServerExchange.{getQueryParameters,getPathParameters,getQueryString,getRequestHeaders}"
      - "io.undertow.server.HttpServerExchange.{getRequestCookie,getRequestCookies,getRequestPath,getRelativePath}"
      - "io.undertow.server.HttpServerExchange.{getRequestURI,getRequestURL,getInputStream}"
    trust: remote
  - { symbol: "io.undertow.server.handlers.form.FormData.FormValue.{getValue,getFileName}", trust: remote }

entryPoints:
  - passedTo:
      - io.undertow.Undertow.builder().addHttpListener().setHandler
      - "io.undertow.server.RoutingHandler.{get,post,put,delete,add}"
      - "io.undertow.server.handlers.PathHandler.{addExactPath,addPrefixPath}"
    at: last
    types: [io.undertow.server.HttpServerExchange]
  - { passedTo: "io.undertow.io.Receiver.{receiveFullString,receiveFullBytes}", at: 0, inputs: [1] }

sinks:
  - { symbol: io.undertow.io.Sender.send, class: xss, needsText: true }
  - symbol: "io.undertow.server.HttpServerExchange.getResponseHeaders().{put,add}"
    class: redirect
    at: 1
    when: { 0: 'location"?$' }

propagators:
  - { symbol: "io.undertow.util.HeaderMap.{get,getFirst,getLast}", from: receiver }

examples:
  - class: xss
    flawed: |
      import io.undertow.server.HttpServerExchange;
      class A {
        void run(HttpServerExchange x) throws Exception {
          x.getResponseSender().send("<p>" + x.getRequestHeaders().getFirst("Referer"));
        }
      }
    safe: |
      import io.undertow.server.HttpServerExchange;
      class A {
        void run(HttpServerExchange x) throws Exception {
          x.getResponseSender().send("<p>" + x.getStatusCode());
        }
      }
  - class: path
    flawed: |
      import io.undertow.server.RoutingHandler;
      class A {
        void run(RoutingHandler routes) throws Exception {
          routes.delete("/f", x -> new java.io.File("/srv", x.getQueryString()).delete());
        }
      }
    safe: |
      import io.undertow.server.RoutingHandler;
      class A {
        void run(RoutingHandler routes) throws Exception {
          routes.delete("/f", x -> new java.io.File("/srv", "last").delete());
        }
      }
  - class: redirect
    flawed: |
      import io.undertow.server.HttpServerExchange;
      class A {
        void run(HttpServletRequest request, HttpServerExchange exchange) throws Exception {
          exchange.getResponseHeaders().put(Headers.LOCATION, request.getParameter("url"));
        }
      }
    safe: |
      import io.undertow.server.HttpServerExchange;
      class A {
        void run(HttpServletRequest request, HttpServerExchange exchange) throws Exception {
          exchange.getResponseHeaders().put(Headers.LOCATION, "/orders/" + request.getParameter("id"));
        }
      }
