version: 1
language: csharp
library: Razor's views, pages and components

types:
  Microsoft.AspNetCore.Http.HttpContext: [Microsoft.AspNetCore.Mvc.Razor.RazorPage.Context]
  System.Web.HttpContext: [Microsoft.AspNetCore.Mvc.Razor.RazorPage.Context]
  Microsoft.AspNetCore.Mvc.Rendering.IHtmlHelper: [Microsoft.AspNetCore.Mvc.Razor.RazorPage.Html]
  # Not real types: what a controller leaves for its view, and the helper that makes links.
  razor.ViewData:
    - "{Microsoft.AspNetCore.Mvc.ControllerBase,System.Web.Mvc.Controller}.{ViewBag,ViewData,TempData}"
    - "Microsoft.AspNetCore.Mvc.RazorPages.PageModel.{ViewData,TempData}"
  razor.UrlHelper: [Microsoft.AspNetCore.Mvc.Razor.RazorPage.Url]

names:
  razor.ViewData: [ViewBag, ViewData, TempData]

sources:
  # What a component binds to an input, or takes from its route.
  - { symbol: __razor.Input, trust: remote }
  - { symbol: Microsoft.AspNetCore.Mvc.Razor.RazorPage.ViewContext.RouteData, trust: remote }
  # Translations are the application's own text.
  - symbol:
      - Microsoft.Extensions.Localization.IStringLocalizer.Item
      - "Microsoft.AspNetCore.Mvc.Localization.{IViewLocalizer,IHtmlLocalizer}.Item"
    trust: local

sinks:
  - { symbol: Microsoft.AspNetCore.Mvc.Razor.RazorPage.WriteLiteral, class: xss, raw: true }
  # In a view these turn escaping off. Elsewhere they mostly wrap markup that was built with care.
  - symbol:
      - Microsoft.AspNetCore.Mvc.Rendering.IHtmlHelper.Raw
      - Microsoft.AspNetCore.Html.HtmlString
      - Microsoft.AspNetCore.Components.MarkupString
      - "System.Web.{HtmlString,Mvc.MvcHtmlString,Mvc.MvcHtmlString.Create}"
    class: xss
    raw: true
    when: { function: ^RenderView$ }

propagators:
  # The usual names of a view's translator, which puts its other arguments into a message.
  - { symbol: "Microsoft.AspNetCore.Mvc.Razor.RazorPage.{T,L}", from: rest }
  - { symbol: razor.UrlHelper.Content, from: 0 }

sanitisers:
  - { symbol: "razor.UrlHelper.{Action,ActionLink,Page,PageLink,RouteUrl,HttpRouteUrl,Encode}", classes: xss }
  # These write JSON with its angle brackets and quotes escaped.
  - { symbol: "Microsoft.AspNetCore.Mvc.Razor.RazorPage.Json.{Serialize,Encode}", classes: xss }
  - { symbol: Microsoft.AspNetCore.Mvc.Razor.RazorPage.Ajax.JavaScriptStringEncode, classes: xss }
  # Each gives whole elements or an encoded value.
  - symbol:
      - "Microsoft.AspNetCore.Mvc.Rendering.IHtmlHelper.{Display,DisplayName,Editor,Label,Hidden,TextBox,TextArea}{,For}"
      - "Microsoft.AspNetCore.Mvc.Rendering.IHtmlHelper.{CheckBox,RadioButton,DropDownList,ListBox,Password}{,For}"
      - "Microsoft.AspNetCore.Mvc.Rendering.IHtmlHelper.{ValidationMessage,Id,Name}{,For}"
      - "Microsoft.AspNetCore.Mvc.Rendering.IHtmlHelper.{ActionLink,RouteLink,ValidationSummary,AntiForgeryToken}"
    classes: xss

renders:
  - symbol:
      - "{Microsoft.AspNetCore.Mvc.ControllerBase,System.Web.Mvc.Controller}.{View,PartialView}"
      - Microsoft.AspNetCore.Mvc.RazorPages.PageModel.Partial
    context: last
    as: Model
    otherwise: [CLASS/FUNCTION, Shared/FUNCTION]
  - { symbol: Microsoft.AspNetCore.Mvc.ViewComponent.View, context: last, as: Model, otherwise: CLASS/Default }
  - symbol: "Microsoft.AspNetCore.Mvc.Rendering.IHtmlHelper.{Partial,RenderPartial}{,Async}"
    context: 1
    as: Model
    inherits: true

variables:
  - { symbol: razor.ViewData, fields: true }

examples:
  - class: xss
    files:
      Views/Home/Hello.cshtml: <p>@Html.Raw(ViewBag.Name)</p>
    flawed: |
      using Microsoft.AspNetCore.Mvc;
      public class HomeController : Controller {
        public IActionResult Hello(string name) { ViewData["Name"] = name; return View(); }
      }
    safe: |
      using Microsoft.AspNetCore.Mvc;
      public class HomeController : Controller {
        public IActionResult Hello(string name) { ViewBag.Name = "Hello"; ViewBag.Title = name; return View(); }
      }
  - class: xss
    file: Views/Home/Search.cshtml
    flawed: |
      <script>var query = @Html.Raw(Context.Request.Query["query"]);</script>
    safe: |
      <script>var query = @Html.Raw(Json.Serialize(Context.Request.Query["query"]));</script>
