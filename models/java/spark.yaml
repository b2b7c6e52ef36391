version: 1
language: java
library: Spark, the web framework

types:
  javax.servlet.http.HttpServletRequest: [spark.Request.raw()]
  javax.servlet.http.HttpServletResponse: [spark.Response.raw()]
  spark.QueryParamsMap: [spark.Request.queryMap(), spark.QueryParamsMap.get()]

sources:
  - symbol:
      - "spark.Request.{params,splat,queryParams,queryParamOrDefault,queryParamsValues,queryMap,queryString,body}"
      - "spark.Request.{bodyAsBytes,headers,cookie,cookies,pathInfo,uri,url,userAgent}"
    trust: remote

entryPoints:
  - passedTo: "spark.{Spark,Service}.{get,post,put,patch,delete,before,after}"
    types: [spark.Request, spark.Response]
    returns: xss
    needsText: true

sinks:
  - { symbol: spark.Response.body, class: xss, unless: { receiver: 'type\([^)]*(json|plain)' } }
  - { symbol: spark.Spark.halt, class: xss, at: 1 }
  - { symbol: spark.Response.redirect, class: redirect }

propagators:
  - { symbol: "spark.QueryParamsMap.{get,value,values,toMap}", from: receiver }

guards:
  - { symbol: spark.Spark.halt, test: never, throws: true }

examples:
  - class: xss
    flawed: |
      import spark.Spark;
      class A {
        void run() throws Exception {
          Spark.get("/a/:name", (in, out) -> "<h1>" + in.params("name") + "</h1>");
        }
      }
    safe: |
      import spark.Spark;
      class A {
        void run() throws Exception {
          Spark.get("/a/:name", (in, out) -> "<h1>" + in.params("name").length() + "</h1>");
        }
      }
  - class: redirect
    flawed: |
      import spark.Response;
      class A {
        void run(HttpServletRequest request, Response answer) throws Exception {
          answer.redirect(request.getParameter("url"));
        }
      }
    safe: |
      import spark.Response;
      class A {
        void run(HttpServletRequest request, Response answer) throws Exception {
          answer.redirect("/orders/" + request.getParameter("id"));
        }
      }
