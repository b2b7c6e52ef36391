version: 1
language: java
library: The JDK's HTTP server

types:
  com.sun.net.httpserver.HttpExchange: [com.sun.net.httpserver.HttpsExchange]
  com.sun.net.httpserver.HttpServer: [com.sun.net.httpserver.HttpServer.create(), com.sun.net.httpserver.HttpsServer]
  com.sun.net.httpserver.Headers: [com.sun.net.httpserver.HttpExchange.getRequestHeaders()]

sources:
  - { symbol: "com.sun.net.httpserver.HttpExchange.{getRequestURI,getRequestHeaders,getRequestBody}", trust: remote }

entryPoints:
  - { passedTo: com.sun.net.httpserver.HttpServer.createContext, at: 1, types: [com.sun.net.httpserver.HttpExchange] }

sinks:
  - { symbol: com.sun.net.httpserver.HttpExchange.getResponseBody().write, class: xss, needsText: true }
  - symbol: "com.sun.net.httpserver.HttpExchange.getResponseHeaders().{set,add}"
    class: redirect
    at: 1
    when: { 0: 'location"?$' }

propagators:
  - { symbol: "com.sun.net.httpserver.Headers.{get,getFirst}", from: receiver }

examples:
  - class: xss
    flawed: |
      import com.sun.net.httpserver.HttpServer;
      class A {
        void run(HttpServer server) throws Exception {
          server.createContext("/", x -> {
            String page = "<p>" + x.getRequestHeaders().getFirst("Referer") + "</p>";
            x.getResponseBody().write(page.getBytes());
          });
        }
      }
    safe: |
      import com.sun.net.httpserver.HttpServer;
      class A {
        void run(HttpServer server) throws Exception {
          server.createContext("/", x -> {
            String page = "<p>" + x.getRequestMethod() + "</p>";
            x.getResponseBody().write(page.getBytes());
          });
        }
      }
  - class: redirect
    flawed: |
      import com.sun.net.httpserver.HttpExchange;
      class A {
        void run(HttpServletRequest request, HttpExchange exchange) throws Exception {
          exchange.getResponseHeaders().set("Location", request.getParameter("url"));
        }
      }
    safe: |
      import com.sun.net.httpserver.HttpExchange;
      class A {
        void run(HttpServletRequest request, HttpExchange exchange) throws Exception {
          exchange.getResponseHeaders().set("Location", "/orders/" + request.getParameter("id"));
        }
      }
