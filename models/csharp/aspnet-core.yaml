version: 1
language: csharp
library: ASP.NET Core, with MVC, minimal APIs and Razor Pages

types:
  Microsoft.AspNetCore.Mvc.ControllerBase:
    - Microsoft.AspNetCore.Mvc.Controller
    - Microsoft.AspNetCore.OData.Routing.Controllers.ODataController
    - "Volo.Abp.AspNetCore.Mvc.{AbpController,AbpControllerBase}"
    - Abp.AspNetCore.Mvc.Controllers.AbpController
    - "Umbraco.Cms.Web.{Website.Controllers.SurfaceController,Common.Controllers.RenderController,Common.Controllers.UmbracoApiController}"
  Microsoft.AspNetCore.Mvc.RazorPages.PageModel: [Volo.Abp.AspNetCore.Mvc.UI.RazorPages.AbpPageModel]
  Microsoft.AspNetCore.Http.HttpContext:
    - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.HttpContext"
    - Microsoft.AspNetCore.Http.IHttpContextAccessor.HttpContext
    - "*.HttpContext"
  Microsoft.AspNetCore.Http.HttpRequest:
    - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.Request"
    - Microsoft.AspNetCore.Http.HttpContext.Request
  Microsoft.AspNetCore.Http.HttpResponse:
    - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.Response"
    - Microsoft.AspNetCore.Http.HttpContext.Response
  Microsoft.AspNetCore.Http.IFormCollection:
    - Microsoft.AspNetCore.Http.HttpRequest.Form
    - Microsoft.AspNetCore.Http.HttpRequest.ReadFormAsync()
  Microsoft.AspNetCore.Http.IFormFile:
    - "Microsoft.AspNetCore.Http.{FormFile,IFormFileCollection}"
    - Microsoft.AspNetCore.Http.IFormCollection.Files
    - "Microsoft.AspNetCore.Http.IFormFile.{GetFile,GetFiles}()"
  Microsoft.AspNetCore.Http.PathString: [Microsoft.AspNetCore.Http.HttpRequest.Path]
  Microsoft.AspNetCore.Http.Results: [Microsoft.AspNetCore.Http.TypedResults]
  Microsoft.Extensions.FileProviders.IFileProvider:
    - Microsoft.Extensions.FileProviders.PhysicalFileProvider
    - "*.{WebRootFileProvider,ContentRootFileProvider}"

names:
  Microsoft.AspNetCore.Http.HttpContext: [HttpContext, httpContext]
  Microsoft.AspNetCore.Http.HttpRequest: [Request, request, req]
  Microsoft.AspNetCore.Http.HttpResponse: [Response]

sources:
  - symbol:
      - "Microsoft.AspNetCore.Http.HttpRequest.{Query,QueryString,Form,Headers,Cookies,Body,BodyReader,Path}"
      - "Microsoft.AspNetCore.Http.HttpRequest.{RouteValues,ContentType,ReadFormAsync,ReadFromJsonAsync,GetDisplayUrl}"
      - "Microsoft.AspNetCore.Http.HttpRequest.{GetEncodedUrl,GetEncodedPathAndQuery,GetTypedHeaders}"
      - "Microsoft.AspNetCore.Http.HttpContext.{GetRouteValue,GetRouteData}"
      - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.RouteData"
    trust: remote
  - symbol:
      - "Microsoft.AspNetCore.Http.IFormFile.{FileName,ContentType,ContentDisposition,Headers,OpenReadStream}"
      - "Microsoft.AspNetCore.WebUtilities.MultipartSection.{ContentDisposition,Body,Headers}"
      - Microsoft.AspNetCore.WebUtilities.FileMultipartSection.FileName
      - Microsoft.AspNetCore.Mvc.ModelBinding.ModelBindingContext.ValueProvider.GetValue
    trust: remote
  - symbol: ["Microsoft.AspNetCore.Http.IFormFile.{CopyTo,CopyToAsync}", System.Net.WebSockets.WebSocket.ReceiveAsync]
    trust: remote
    at: 0
  - { symbol: Microsoft.AspNetCore.Http.HttpRequest.GetDisplayUrl, trust: remote, address: whole }
  - { symbol: Microsoft.AspNetCore.Http.HttpRequest.GetEncodedUrl, trust: remote, address: whole, encoded: true }
  - { symbol: "Microsoft.AspNetCore.Http.HttpRequest.{Path,GetEncodedPathAndQuery}", trust: remote, address: path }

entryPoints:
  - extends:
      - "Microsoft.AspNetCore.Mvc.{ControllerBase,Controller}"
      - Microsoft.AspNetCore.OData.Routing.Controllers.ODataController
    unless: { annotations: "NonAction" }
    inputs: all
    except: &service "\\b(FromServices|FromKeyedServices)\\b|\\b(I(?!FormFile|FormCollection|Enumerable|List|\
      Collection|Dictionary|ReadOnly)\\w*(Service|Repository|Factory|Provider|Manager|Logger|Mediator|Sender|Mapper|\
      Options\\w*|Configuration|Environment|Cache|Accessor|Store|Client|Connection)|\\w*DbContext|\\w*Db|\\w+Service|\
      \\w+Repository|(User|SignIn|Role)Manager|Http(Context|Request|Response|Client)|CancellationToken|ClaimsPrincipal|\
      \\w+(Executing|Executed|Authorization|Exception)Context|Exception|LinkGenerator)(<.*>)?\\??\\s+\\w+(\\s*=.*)?$"
    converted: &route '\{NAME:(int|long|guid|bool|alpha|decimal|double|float|datetime|min\(|max\(|range\()'
  # The base class may be in another package.
  - classNamed: Controller$
    unless: { annotations: NonAction|NonController, imports: UnityEngine|Windows|Xamarin|UIKit|Godot }
    uncalled: true
    inputs: all
    except: *service
  - annotated: "Microsoft.AspNetCore.Mvc.{HttpGet,HttpPost,HttpPut,HttpDelete,HttpPatch,HttpHead,AcceptVerbs,Route}"
    inputs: all
    except: *service
    converted: *route
  - parameterAnnotated: "Microsoft.AspNetCore.Mvc.{FromQuery,FromRoute,FromBody,FromForm,FromHeader}"
    inputs: all
    except: '\bIFormFile'
    converted: *route
  - extends: Microsoft.AspNetCore.Mvc.RazorPages.PageModel
    named: "^On(Get|Post|Put|Delete|Patch|Head)"
    inputs: all
    except: *service
  - passedTo: "*.{MapGet,MapPost,MapPut,MapDelete,MapPatch,MapMethods,MapFallback}"
    at: last
    parameters: '^\w+$'
    types: [Microsoft.AspNetCore.Http.HttpContext]
  - passedTo: "*.{MapGet,MapPost,MapPut,MapDelete,MapPatch,MapMethods,MapFallback}"
    at: last
    parameters: " "
    inputs: all
    except: *service
    converted: *route
  - passedTo: "*.{Use,Run}"
    parameters: "^(context|ctx|httpContext)(, next)?$"
    types: [Microsoft.AspNetCore.Http.HttpContext]
  # ABP serves each method of an application service.
  - extends:
      ["Volo.Abp.Application.Services.{ApplicationService,CrudAppService}", Abp.Application.Services.ApplicationService]
    when: { imports: '\bAbp\.' }
    unless: { annotations: 'RemoteService\(.*false' }
    inputs: all
    except: *service

boundFields:
  - { annotated: "Microsoft.AspNetCore.Mvc.{BindProperty,FromQuery,FromRoute,FromForm,FromHeader}" }

sinks:
  - symbol:
      - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.Content"
      - "Microsoft.AspNetCore.Http.Results.{Content,Text}"
    class: xss
    at: [0, content]
    when: { call: 'text/html|Text\.Html|image/svg' }
  - { symbol: Microsoft.AspNetCore.Mvc.ContentResult.Content, class: xss, at: value, when: { receiver: "text/html" } }
  - symbol: Microsoft.AspNetCore.Mvc.ContentResult.ContentType
    class: xss
    at: [value, receiver.Content]
    when: { value: "text/html" }
  - { symbol: Microsoft.AspNetCore.Http.HttpResponse.WriteAsync, class: xss, when: { receiver: "text/html" } }
  - symbol: Microsoft.AspNetCore.Http.HttpResponse.WriteAsync
    class: xss
    needsText: true
    unless: { receiver: 'ContentType = [^ ]*(json|plain|octet|csv|pdf|image/[^s]|javascript|event.stream)|"attachment' }
  - symbol:
      - "Microsoft.AspNetCore.Html.{HtmlString,HtmlFormattableString}"
      - Microsoft.AspNetCore.Mvc.Rendering.IHtmlHelper.Raw
      - Html.Raw
      - "*.{AppendHtml,AppendHtmlLine,SetHtmlContent}"
    class: xss
  - symbol:
      - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.PhysicalFile"
      - Microsoft.AspNetCore.Mvc.PhysicalFileResult
      - Microsoft.AspNetCore.Http.Results.PhysicalFile
      - Microsoft.AspNetCore.Http.HttpResponse.SendFileAsync
      - Microsoft.Extensions.FileProviders.PhysicalFileProvider
    class: path
  # The same name takes a file's content too.
  - symbol: Microsoft.AspNetCore.Http.Results.File
    class: path
    when: { 0: '^"|Path\.(Combine|Join|GetFullPath)\(' }
  - symbol:
      - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.Redirect{,Permanent}{,PreserveMethod}"
      - "Microsoft.AspNetCore.{Mvc.RedirectResult,Http.Results.Redirect,Http.HttpResponse.Redirect}"
    class: redirect
    at: [0, url]
  - { symbol: Microsoft.AspNetCore.Http.HttpResponse.Headers.Location, class: redirect, at: value }
  - symbol: "Microsoft.AspNetCore.Http.HttpResponse.Headers.{Add,Append,TryAdd}"
    class: redirect
    at: 1
    when: { 0: 'location"?$' }
  # The handler redirects there after signing in or out, and does not test it.
  - {
      symbol: Microsoft.AspNetCore.Authentication.AuthenticationProperties.RedirectUri,
      class: redirect,
      at: value,
      review: true,
    }

propagators:
  - { symbol: "Microsoft.AspNetCore.Http.PathString.{Value,ToString,ToUriComponent}", from: receiver }
  - { symbol: Microsoft.AspNetCore.Http.PathString.StartsWithSegments, from: receiver, to: last }
  - symbol:
      - "Microsoft.AspNetCore.WebUtilities.QueryHelpers.{ParseQuery,ParseNullableQuery}"
      - Microsoft.AspNetCore.WebUtilities.WebEncoders.Base64UrlDecode
    from: 0
    as: decoded
  - symbol:
      - "{Microsoft,System}.Net.Http.Headers.ContentDispositionHeaderValue.Parse"
      - Microsoft.Net.Http.Headers.HeaderUtilities.RemoveQuotes
      - Microsoft.AspNetCore.WebUtilities.QueryHelpers.AddQueryString
    from: 0
  - { symbol: "{Microsoft,System}.Net.Http.Headers.ContentDispositionHeaderValue.TryParse", from: 0, to: 1 }
  - { symbol: "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.Url.Content", from: 0 }

sanitisers:
  - symbol:
      - Microsoft.AspNetCore.Mvc.Rendering.IHtmlHelper.Encode
      - Html.Encode
    classes: xss
    html: true
  # These answer with JSON, an escaped view or a header.
  - symbol:
      - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.{Ok,Json,BadRequest,NotFound,Conflict}"
      - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.{Unauthorized,Problem,ValidationProblem}"
      - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.{StatusCode,Created,CreatedAtAction,View}"
      - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.{PartialView,Page,Redirect,LocalRedirect}"
      - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.{RedirectToAction,RedirectToPage}"
      - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.RedirectToRoute"
      - "Microsoft.AspNetCore.Http.Results.{Ok,Json,BadRequest,NotFound,Problem,Created,Redirect}"
      - "Microsoft.AspNetCore.Http.HttpResponse.{WriteAsJsonAsync,Redirect}"
      - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.Url.{Action,Page,RouteUrl}"
    classes: [xss]
  # A provider answers for nothing outside its root.
  - { symbol: "Microsoft.Extensions.FileProviders.IFileProvider.{GetFileInfo,GetDirectoryContents}", classes: [path] }
  - { symbol: Microsoft.AspNetCore.Http.IFormFile.Length, classes: all }
  - {
      symbol: "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.Url.{Action,Page,RouteUrl}",
      classes: [ssrf, redirect],
    }
  # A route's values go after the host.
  - symbol:
      - "{Microsoft.AspNetCore.Mvc.IUrlHelper,System.Web.Mvc.UrlHelper,razor.UrlHelper}.{Action,ActionLink,Page,PageLink}"
      - "{Microsoft.AspNetCore.Mvc.IUrlHelper,System.Web.Mvc.UrlHelper,razor.UrlHelper}.{RouteUrl,HttpRouteUrl,Link}"
      - "Microsoft.AspNetCore.Routing.LinkGenerator.Get{Path,Uri}By{Action,Page,Name,RouteValues}"
    classes: [xss, ssrf, redirect]

guards:
  - { symbol: "System.ComponentModel.DataAnnotations.{RegularExpression,AllowedValues}", test: validates }
  - { symbol: "*.{IsLocalUrl,IsUrlLocalToHost}", test: local, subject: 0 }
examples:
  - class: xss
    flawed: |
      using Microsoft.AspNetCore.Mvc;
      public class A : ControllerBase {
        public IActionResult Get(string name) => Content("Hello " + name, "text/html");
      }
    safe: |
      using Microsoft.AspNetCore.Mvc;
      public class A : ControllerBase {
        public IActionResult Get(string name) => Content("Hello " + name, "text/plain");
      }
  - class: path
    flawed: |
      using Microsoft.AspNetCore.Mvc;
      public class A : AppController {
        [HttpGet("{id}")] public void Drop(string id) { System.IO.File.Delete("/srv/" + id); }
      }
    safe: |
      using Microsoft.AspNetCore.Mvc;
      public class A : AppController {
        [HttpGet("{id:guid}")] public void Drop(string id) { System.IO.File.Delete("/srv/" + id); }
      }
  - class: path
    flawed: |
      using Microsoft.AspNetCore.Http;
      using Microsoft.AspNetCore.Mvc;
      using System.IO;
      public class A : Controller {
        public IActionResult Put(IFormFile file) => PhysicalFile(Path.Combine("/srv", file.FileName), "a/b");
      }
    safe: |
      using Microsoft.AspNetCore.Http;
      using Microsoft.AspNetCore.Mvc;
      using System.IO;
      public class A : Controller {
        public IActionResult Put(IFormFile file) => PhysicalFile("/srv/last", "a/b", file.FileName);
      }
  - class: path
    flawed: |
      var app = WebApplication.Create(args);
      app.MapGet("/a", (string name) => File.ReadAllText("/srv/" + name));
    safe: |
      var app = WebApplication.Create(args);
      app.MapGet("/a", (IStoreService store) => File.ReadAllText("/srv/" + store.Latest));
  - class: xss
    flawed: |
      var app = WebApplication.Create(args);
      app.MapGet("/a", c => c.Response.WriteAsync("<p>" + c.Request.Query["q"]));
    safe: |
      var app = WebApplication.Create(args);
      app.MapGet("/a", c => c.Response.WriteAsJsonAsync("<p>" + c.Request.Query["q"]));
  - class: path
    flawed: |
      using Microsoft.AspNetCore.Mvc;
      using Microsoft.AspNetCore.Mvc.RazorPages;
      public class NoteModel : PageModel {
        [BindProperty] public string Name { get; set; }
        public void OnPost() { System.IO.File.Delete("/srv/" + Name); }
      }
    safe: |
      using Microsoft.AspNetCore.Mvc;
      using Microsoft.AspNetCore.Mvc.RazorPages;
      public class NoteModel : PageModel {
        public string Name { get; set; }
        public void OnPost() { System.IO.File.Delete("/srv/" + Name); }
      }
  - class: path
    flawed: |
      using Microsoft.AspNetCore.Mvc.RazorPages;
      public class NoteModel : PageModel {
        public void OnPostDrop(string name) { System.IO.File.Delete("/srv/" + name); }
      }
    safe: |
      using Microsoft.AspNetCore.Mvc.RazorPages;
      public class NoteModel : PageModel {
        public void OnPostDrop(int id) { System.IO.File.Delete("/srv/" + id); }
      }
  - class: redirect
    flawed: |
      using Microsoft.AspNetCore.Mvc;
      class A : Controller {
        public void Run(string next) {
          Redirect(next ?? "/");
        }
      }
    safe: |
      using Microsoft.AspNetCore.Mvc;
      class A : Controller {
        public void Run(string next) {
          if (Url.IsLocalUrl(next)) Redirect(next);
          LocalRedirect(next);
        }
      }
  - class: redirect
    flawed: |
      using Microsoft.AspNetCore.Http;
      class A {
        void Run(HttpRequest request, HttpResponse response) {
          response.Headers.Append("Location", request.Query["v"]);
        }
      }
    safe: |
      using Microsoft.AspNetCore.Http;
      class A {
        void Run(HttpRequest request, HttpResponse response) {
          response.Headers.Append("X-Query", request.Query["v"]);
        }
      }
