version: 1
language: java
library: Play

types:
  play.mvc.Http.RequestHeader: [play.mvc.Http.Request, play.mvc.Controller.request()]
  play.mvc.Http.RequestBody: [play.mvc.Http.Request.body()]
  play.mvc.Result: ["play.mvc.{Results,Controller}.{ok,badRequest,notFound,forbidden,internalServerError}()"]
  play.data.DynamicForm: [play.data.FormFactory.form(), play.data.Form.form(), play.data.DynamicForm.bindFromRequest()]

sources:
  - symbol:
      - "play.mvc.Http.RequestHeader.{getQueryString,queryString,getHeader,header,headers,getHeaders,cookie,cookies}"
      - "play.mvc.Http.RequestHeader.{getCookie,path,uri}"
      - play.mvc.Http.Request.body
      - play.mvc.Http.MultipartFormData.FilePart.getFilename
      - "play.data.{Form,DynamicForm}.bindFromRequest"
    trust: remote

entryPoints:
  - { extends: play.mvc.Controller, when: { returns: '\bResult\b' }, inputs: all, except: '\bRequest(Header)?\s+\w+$' }

sinks:
  - { symbol: play.mvc.Result.as, class: xss, at: receiver, when: { 0: "html" } }
  - { symbol: ["play.twirl.api.{Html,Html.apply,HtmlFormat.raw}", play.mvc.Controller.renderHtml], class: xss }
  - symbol: "play.mvc.{Results,Controller}.{redirect,found,seeOther,movedPermanently,temporaryRedirect}"
    class: redirect
  - { symbol: play.libs.ws.WSClient.url, class: ssrf }

propagators:
  - symbol:
      - "play.mvc.{Results,Controller}.{ok,badRequest,notFound,forbidden,internalServerError}"
      - "play.libs.Json.{parse,toJson,fromJson,stringify}"
    from: 0
  - symbol:
      - "play.mvc.Http.RequestBody.{asText,asJson,asXml,asBytes,asFormUrlEncoded}"
      - "play.data.{Form,DynamicForm}.{get,rawData}"
    from: receiver

sanitisers:
  - { symbol: play.twirl.api.HtmlFormat.escape, classes: [xss], html: true }

examples:
  - class: xss
    flawed: |
      import play.mvc.*;
      public class A extends Controller {
        public Result hello(String name) { return ok("Hello " + name).as("text/html"); }
      }
    safe: |
      import play.mvc.*;
      public class A extends Controller {
        public Result hello(String name) { return ok("Hello " + name); }
      }
  - class: redirect
    flawed: |
      import play.mvc.Results;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Results.redirect(request.getParameter("url"));
        }
      }
    safe: |
      import play.mvc.Results;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Results.redirect("/orders/" + request.getParameter("id"));
        }
      }
