version: 1
language: java
library: Micronaut

types:
  io.micronaut.http.MutableHttpResponse:
    - "io.micronaut.http.HttpResponse.{ok,badRequest,notFound,status}()"
    - "io.micronaut.http.MutableHttpResponse.{body,header,contentType}()"

sources:
  - symbol:
      - "io.micronaut.http.HttpRequest.{getParameters,getHeaders,getCookies,getBody,getPath,getUri}"
      - "io.micronaut.http.multipart.{CompletedFileUpload,StreamingFileUpload}.{getFilename,getBytes,getInputStream}"
      - "io.micronaut.http.multipart.FileUpload.{getFilename,getBytes,getInputStream}"
    trust: remote

entryPoints:
  - annotated: "io.micronaut.http.annotation.{Get,Post,Put,Patch,Delete}"
    classAnnotated: io.micronaut.http.annotation.Controller
    inputs: all
    except: '\b(Principal|Authentication|Session|Locale)\s+\w+$'
  - annotated: "io.micronaut.http.annotation.{Get,Post,Put,Patch,Delete}"
    when: { annotations: "produces[^)]*html", returns: "String" }
    returns: xss

sinks:
  - { symbol: io.micronaut.http.MutableHttpResponse.contentType, class: xss, at: receiver, when: { 0: "html" } }
  - symbol:
      - io.micronaut.http.multipart.StreamingFileUpload.transferTo
      - io.micronaut.http.server.types.files.SystemFile
    class: path
  - {
      symbol: "io.micronaut.http.HttpResponse.{redirect,seeOther,temporaryRedirect,permanentRedirect}",
      class: redirect,
    }

propagators:
  - { symbol: ["io.micronaut.http.HttpResponse.{ok,badRequest,notFound}", io.micronaut.http.MutableHttpResponse.body] }
  - symbol:
      - "io.micronaut.http.MutableHttpResponse.{header,contentType}"
      - "io.micronaut.http.{HttpParameters,HttpHeaders}.{get,getAll,getFirst}"
    from: receiver

examples:
  - class: xss
    flawed: |
      import io.micronaut.http.annotation.*;
      @Controller("/a") class A {
        @Get(produces = "text/html") String get(String name) { return name; }
      }
    safe: |
      import io.micronaut.http.annotation.*;
      @Controller("/a") class A {
        @Get(produces = "text/plain") String get(String name) { return name; }
      }
  - class: path
    flawed: |
      import io.micronaut.http.multipart.StreamingFileUpload;
      class A {
        void run(StreamingFileUpload file) throws Exception {
          file.transferTo(new java.io.File("/srv", file.getFilename()));
        }
      }
    safe: |
      import io.micronaut.http.multipart.StreamingFileUpload;
      class A {
        void run(StreamingFileUpload file) throws Exception {
          file.transferTo(new java.io.File("/srv", "latest"));
        }
      }
  - class: redirect
    flawed: |
      import io.micronaut.http.HttpResponse;
      import java.net.URI;
      class A {
        void run(HttpServletRequest request) throws Exception {
          HttpResponse.seeOther(URI.create(request.getParameter("url")));
        }
      }
    safe: |
      import io.micronaut.http.HttpResponse;
      import java.net.URI;
      class A {
        void run(HttpServletRequest request) throws Exception {
          HttpResponse.seeOther(URI.create("/orders/" + request.getParameter("id")));
        }
      }
