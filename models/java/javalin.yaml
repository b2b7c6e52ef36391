version: 1
language: java
library: Javalin

types:
  io.javalin.Javalin: ["io.javalin.Javalin.{create,start,get,post,put,patch,delete,before,after}()"]
  io.javalin.http.Context: ["io.javalin.http.Context.{status,contentType}()"]
  io.javalin.http.UploadedFile: ["io.javalin.http.Context.{uploadedFile,uploadedFiles}()"]
  javax.servlet.http.HttpServletRequest: [io.javalin.http.Context.req()]

sources:
  - symbol:
      - "io.javalin.http.Context.{pathParam,pathParamMap,queryParam,queryParams,queryParamMap,queryString,formParam}"
      - "io.javalin.http.Context.{formParams,formParamMap,body,bodyAsBytes,bodyAsClass,bodyInputStream,headerMap}"
      - "io.javalin.http.Context.{cookieMap,path,url,fullUrl,userAgent}"
      - "io.javalin.http.UploadedFile.{filename,getFilename,content,getContent,extension}"
    trust: remote
  # With a value, these write to the response.
  - { symbol: "io.javalin.http.Context.{header,cookie}", trust: remote, unless: { 1: "." } }

entryPoints:
  - passedTo: "io.javalin.{Javalin,apibuilder.ApiBuilder}.{get,post,put,patch,delete,before,after}"
    types: [io.javalin.http.Context]

sinks:
  - { symbol: io.javalin.http.Context.html, class: xss }
  - { symbol: io.javalin.http.Context.result, class: xss, when: { receiver: 'contentType\([^)]*html' } }
  - { symbol: io.javalin.util.FileUtil.streamToFile, class: path, at: 1 }
  - { symbol: io.javalin.http.Context.redirect, class: redirect }

sanitisers:
  - { symbol: "io.javalin.http.Context.{json,redirect}", classes: all }

examples:
  - class: xss
    flawed: |
      import io.javalin.Javalin;
      class A {
        void run() throws Exception {
          Javalin.create().get("/a", c -> c.html("Hello " + c.queryParam("name")));
        }
      }
    safe: |
      import io.javalin.Javalin;
      class A {
        void run() throws Exception {
          Javalin.create().get("/a", c -> c.result("Hello " + c.queryParam("name")));
        }
      }
  - class: path
    flawed: |
      import io.javalin.http.UploadedFile;
      import io.javalin.util.FileUtil;
      class A {
        void run(UploadedFile file) throws Exception {
          FileUtil.streamToFile(file.content(), "/srv/" + file.filename());
        }
      }
    safe: |
      import io.javalin.http.UploadedFile;
      import io.javalin.util.FileUtil;
      class A {
        void run(UploadedFile file) throws Exception {
          FileUtil.streamToFile(file.content(), "/srv/latest");
        }
      }
  - class: redirect
    flawed: |
      import io.javalin.http.Context;
      class A {
        void run(HttpServletRequest request, Context context) throws Exception {
          context.redirect(request.getParameter("url"));
        }
      }
    safe: |
      import io.javalin.http.Context;
      class A {
        void run(HttpServletRequest request, Context context) throws Exception {
          context.redirect("/orders/" + request.getParameter("id"));
        }
      }
