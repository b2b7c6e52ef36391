version: 1
language: csharp
library: System.Web, with MVC 5, Web API and OWIN

types:
  System.Web.HttpContext:
    - "System.Web.{HttpContextBase,HttpContextWrapper}"
    - System.Web.HttpContext.Current
    - "System.Web.{UI.Control,HttpApplication,Services.WebService}.Context"
    - System.Web.Mvc.Controller.HttpContext
    - "*.HttpContext"
  System.Web.HttpRequest:
    - "System.Web.{HttpRequestBase,HttpRequestWrapper}"
    - "System.Web.{HttpContext,UI.Page,UI.UserControl,UI.MasterPage,HttpApplication,Mvc.Controller}.Request"
  System.Web.HttpResponse:
    - "System.Web.{HttpResponseBase,HttpResponseWrapper}"
    - "System.Web.{HttpContext,UI.Page,UI.UserControl,UI.MasterPage,HttpApplication,Mvc.Controller}.Response"
  System.Web.HttpServerUtility:
    - System.Web.HttpServerUtilityBase
    - "System.Web.{HttpContext,UI.Page,UI.UserControl,UI.MasterPage,HttpApplication,Mvc.Controller}.Server"
    - System.Web.Services.WebService.Server
  System.Web.HttpPostedFile:
    - "System.Web.{HttpPostedFileBase,HttpFileCollection,HttpFileCollectionBase}"
    - System.Web.HttpRequest.Files
    - "System.Web.UI.WebControls.FileUpload.{PostedFile,PostedFiles}"
    - "*.PostedFile"
  System.Collections.Specialized.NameValueCollection:
    - "System.Web.HttpRequest.{QueryString,Form,Params,Headers}"
    - System.Web.Mvc.FormCollection
    - System.Web.HttpUtility.ParseQueryString()
  Microsoft.Owin.IOwinRequest: [Microsoft.Owin.IOwinContext.Request]

names:
  System.Web.HttpRequest: [Request]
  System.Web.HttpResponse: [Response]
  System.Web.HttpServerUtility: [Server]

sources:
  - symbol:
      - "System.Web.HttpRequest.{Item,QueryString,Form,Params,Headers,Cookies,Unvalidated,InputStream}"
      - "System.Web.HttpRequest.{GetBufferedInputStream,GetBufferlessInputStream,BinaryRead,RawUrl,Url,UrlReferrer}"
      - "System.Web.HttpRequest.{UserAgent,UserLanguages,Path,PathInfo,ContentType,ServerVariables}"
      - "System.Web.HttpPostedFile.{FileName,InputStream,ContentType}"
      - System.Web.Mvc.Controller.RouteData
      - System.Web.UI.Page.RouteData
    trust: remote
  - symbol:
      - "System.Web.Http.ApiController.Request.{Content,RequestUri,Headers,GetQueryNameValuePairs}"
      - System.Net.Http.MultipartFileData.Headers
      - "Microsoft.Owin.IOwinRequest.{Query,QueryString,Headers,Cookies,Body,Path,Uri,ReadFormAsync}"
    trust: remote
  - { symbol: System.Web.HttpRequest.Url, trust: remote, address: whole, encoded: true }
  - { symbol: "System.Web.HttpRequest.{RawUrl,Path,PathInfo}", trust: remote, address: path }

entryPoints:
  - extends: ["System.Web.Mvc.{Controller,AsyncController}", System.Web.Http.ApiController]
    unless: { annotations: "NonAction" }
    inputs: all
    except: '\b(CancellationToken|\w+Context)\s'
    converted: '\{NAME:(int|long|guid|bool|alpha|decimal|double|float|datetime|min\(|max\(|range\()'
  # MVC 5 sends a returned string as HTML.
  - extends: System.Web.Mvc.Controller
    when: { returns: "^(Task<)?string>?$", imports: 'System\.Web\.Mvc' }
    unless: { annotations: "NonAction" }
    returns: xss
    needsText: true
  - annotated:
      - System.Web.Services.WebMethod
      - System.ServiceModel.OperationContract
      - "System.ServiceModel.Web.{WebGet,WebInvoke}"
    inputs: all

sinks:
  - symbol: [System.Web.HttpResponse.Write, "System.Web.HttpResponse.Output.{Write,WriteLine}"]
    class: xss
    unless:
      receiver: &notPage 'ContentType = [^ ]*(json|plain|octet|csv|pdf|image/[^s]|javascript|event.stream)|"attachment'
      receiver/receiver: *notPage
  - symbol: System.Web.Mvc.Controller.Content
    class: xss
    when: { imports: 'System\.Web\.Mvc' }
    unless: { 1: "json|plain|csv|javascript" }
  - symbol:
      - "System.Web.{HtmlString,Mvc.MvcHtmlString,Mvc.MvcHtmlString.Create,Mvc.HtmlHelper.Raw}"
    class: xss
  # A browser shows a script as text. It runs only where a page asks for it.
  - { symbol: System.Web.Mvc.Controller.JavaScript, class: xss, review: true }
  - { symbol: System.Web.Mvc.TagBuilder.InnerHtml, class: xss, at: value }
  - { symbol: System.Net.Http.StringContent, class: xss, when: { 2: "text/html" } }
  - symbol:
      - "System.Web.HttpResponse.{WriteFile,TransmitFile}"
      - "System.Web.{HttpPostedFile,HttpRequest}.SaveAs"
      - System.Web.Mvc.FilePathResult
    class: path
  - { symbol: "System.Web.HttpServerUtility.{Transfer,TransferRequest,Execute}", class: path, review: true }
  # The same name takes a file's content too.
  - symbol: System.Web.Mvc.Controller.File
    class: path
    when: { 0: '^"|Path\.(Combine|Join|GetFullPath)\(|MapPath\(', imports: 'System\.Web\.Mvc' }
    unless: { 0: "Stream|Bytes|Open" }
  - symbol:
      - "System.Web.{HttpResponse,Mvc.Controller}.Redirect{,Permanent}"
      - "System.Web.{Mvc.RedirectResult,Http.ApiController.Redirect}"
    class: redirect
  - { symbol: System.Web.HttpResponse.RedirectLocation, class: redirect, at: value }
  - { symbol: "System.Web.HttpResponse.{AddHeader,AppendHeader}", class: redirect, at: 1, when: { 0: 'location"?$' } }
  - { symbol: "Microsoft.Owin.{IOwinResponse,IOwinContext.Response}.Redirect", class: redirect }

propagators:
  # It keeps a path inside the application, but not inside a folder.
  - symbol:
      - "System.Web.{HttpServerUtility,HttpRequest,Hosting.HostingEnvironment}.MapPath"
      - "System.Web.VirtualPathUtility.{ToAbsolute,ToAppRelative}"
      - "*.MapPath"
    from: 0
  - { symbol: System.Web.VirtualPathUtility.Combine, from: [0, 1], as: path }
  - symbol:
      - "System.Web.HttpServerUtility.{UrlDecode,HtmlDecode,UrlTokenDecode}"
      - "System.Web.HttpUtility.{ParseQueryString,UrlDecodeToBytes}"
    from: 0
    as: decoded
  - symbol:
      - "System.Collections.Specialized.NameValueCollection.{Get,GetValues,GetKey,AllKeys,Keys}"
      - "System.Web.HttpCookie.{Value,Values}"
    from: receiver

sanitisers:
  - symbol:
      - System.Web.HttpServerUtility.HtmlEncode
      - "System.Web.Mvc.HtmlHelper.{Encode,AttributeEncode}"
    classes: xss
    html: true
  - symbol:
      - "System.Web.Mvc.Controller.{Json,View,PartialView,Redirect,RedirectToAction,HttpNotFound}"
      - "System.Web.Mvc.Controller.Url.{Action,RouteUrl}"
      - "System.Web.Http.ApiController.{Ok,Json,BadRequest}"
      - "System.Web.HttpResponse.{Redirect,AddHeader,AppendHeader}"
    classes: [xss]
  - { symbol: System.Web.HttpServerUtility.UrlEncode, classes: [xss, path] }
  - { symbol: "System.Web.VirtualPathUtility.{GetFileName,GetExtension}", classes: [path] }
  - { symbol: [System.Web.MimeMapping.GetMimeMapping, System.Web.HttpPostedFile.ContentLength], classes: all }
  - { symbol: "System.Web.Mvc.Controller.Url.{Action,RouteUrl}", classes: [ssrf, redirect] }

guards:
  - { symbol: System.Web.HttpResponse.End, test: never, throws: true }

examples:
  - class: xss
    flawed: |
      using System.Web;
      class A {
        void Run(HttpContext context) {
          context.Response.Write("Hello " + context.Request["name"]);
        }
      }
    safe: |
      using System.Web;
      class A {
        void Run(HttpContext context) {
          context.Response.Write("Hello " + context.Server.HtmlEncode(context.Request["name"]));
        }
      }
  - class: path
    flawed: |
      using System.IO;
      using System.Web.Mvc;
      public class A : Controller {
        public ActionResult Get(string name) { return File(Server.MapPath("~/files/" + name), "a/b"); }
      }
    safe: |
      using System.IO;
      using System.Web.Mvc;
      public class A : Controller {
        public ActionResult Get(string name) { return File(Server.MapPath("~/files/last"), "a/b", name); }
      }
  - class: xss
    flawed: |
      using System.Web.Mvc;
      public class A : Controller {
        public ActionResult Get(string name) { return Content("Hello " + name); }
      }
    safe: |
      using System.Web.Mvc;
      public class A : Controller {
        public ActionResult Get(string name) { return Json("Hello " + name); }
      }
  - class: path
    flawed: |
      using System.IO;
      using System.Web.Services;
      public class A {
        [WebMethod] public void Drop(string name) { File.Delete("/srv/" + name); }
      }
    safe: |
      using System.IO;
      using System.Web.Services;
      public class A {
        [WebMethod] public void Drop(string name) { File.Delete("/srv/" + Path.GetFileName(name)); }
      }
  - class: redirect
    flawed: |
      using System.Web.UI;
      class A : Page {
        public void Run() {
          Response.Redirect(Request.QueryString["next"]);
        }
      }
    safe: |
      using System.Web.UI;
      class A : Page {
        public void Run() {
          Response.Redirect("~/Orders.aspx?id=" + Request.QueryString["id"]);
          Response.Redirect(Request.Url.ToString());
        }
      }
