version: 1
language: csharp
library: HTML encoders and sanitisers

types:
  System.Text.Encodings.Web.TextEncoder:
    - "System.Text.Encodings.Web.{HtmlEncoder,JavaScriptEncoder,UrlEncoder}"
    - "System.Text.Encodings.Web.{HtmlEncoder,JavaScriptEncoder,UrlEncoder}.Default"

propagators:
  # Markdown passes raw HTML on.
  - symbol: [Markdig.Markdown.ToHtml, CommonMark.CommonMarkConverter.Convert, MarkdownSharp.Markdown.Transform]
    from: 0
  - { symbol: Markdig.Markdown.Parse, from: 0 }

sanitisers:
  - symbol:
      - System.Net.WebUtility.HtmlEncode
      - System.Security.SecurityElement.Escape
      - "System.Web.HttpUtility.{HtmlEncode,HtmlAttributeEncode}"
    classes: xss
    html: true
  - symbol:
      - "System.Web.HttpUtility.JavaScriptStringEncode"
      - System.Text.Encodings.Web.TextEncoder.Encode
      - "System.Web.Security.AntiXss.AntiXssEncoder.{HtmlEncode,XmlEncode,XmlAttributeEncode,CssEncode,UrlEncode}"
      - "Microsoft.Security.Application.{Encoder,AntiXss}.{HtmlEncode,HtmlAttributeEncode,JavaScriptEncode,XmlEncode}"
      - "Microsoft.Security.Application.{Encoder,AntiXss}.{CssEncode,UrlEncode}"
      - "Microsoft.Security.Application.Sanitizer.{GetSafeHtml,GetSafeHtmlFragment}"
      - "{Ganss.Xss,Ganss.XSS}.{HtmlSanitizer,IHtmlSanitizer}.{Sanitize,SanitizeDocument}"
    classes: [xss]
  - { symbol: Markdig.Markdown.ToHtml, classes: [xss], when: { 1: "DisableHtml" } }
  - { symbol: [System.Net.WebUtility.UrlEncode, System.Web.HttpUtility.UrlEncode], classes: [xss, path] }

sinks:
  # Markup and `javascript:` links pass through, and the page that shows the result cannot escape it.
  - symbol:
      - Markdig.Markdown.ToHtml
      - Markdig.Renderers.HtmlRenderer.Render
      - CommonMark.CommonMarkConverter.Convert
      - MarkdownSharp.Markdown.Transform
    class: xss
    name: this Markdown renderer
    review: true
    raw: true
    unless: { calls: "Sanitize|GetSafeHtml", 1: DisableHtml }

examples:
  - class: xss
    flawed: |
      using Markdig;
      using Ganss.Xss;
      using Microsoft.AspNetCore.Html;
      class A {
        void Run(HttpRequest request) {
          new HtmlString(Markdown.ToHtml(request.Form["note"]));
        }
      }
    safe: |
      using Markdig;
      using Ganss.Xss;
      using Microsoft.AspNetCore.Html;
      class A {
        void Run(HttpRequest request) {
          new HtmlString(new HtmlSanitizer().Sanitize(Markdown.ToHtml(request.Form["note"])));
        }
      }
  - class: xss
    flawed: |
      using Microsoft.AspNetCore.Html;
      using System.Text.Encodings.Web;
      class A {
        void Run(HttpRequest request) {
          new HtmlString("<b>" + request.Query["q"]);
        }
      }
    safe: |
      using Microsoft.AspNetCore.Html;
      using System.Text.Encodings.Web;
      class A {
        void Run(HttpRequest request) {
          new HtmlString("<b>" + HtmlEncoder.Default.Encode(request.Query["q"]));
        }
      }
  - class: xss
    review: true
    flawed: |
      using Markdig;
      using Ganss.Xss;
      class A {
        void Run(HttpRequest request) {
          Save(Markdown.ToHtml(request.Query["v"]));
        }
      }
    safe: |
      using Markdig;
      using Ganss.Xss;
      class A {
        void Run(HttpRequest request) {
          Save(new HtmlSanitizer().Sanitize(Markdown.ToHtml(request.Query["v"])));
        }
      }
