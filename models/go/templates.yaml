version: 1
language: go
library: html/template, text/template, other template engines, Markdown and HTML sanitisers
types:
  html/template.Template:
    ["html/template.{,Template.}{New,Must,Parse,ParseFiles,ParseGlob,ParseFS,Funcs,Delims,Option,Lookup,Clone}()"]
  text/template.Template:
    ["text/template.{,Template.}{New,Must,Parse,ParseFiles,ParseGlob,ParseFS,Funcs,Delims,Option,Lookup,Clone}()"]
  github.com/microcosm-cc/bluemonday.Policy: ["github.com/microcosm-cc/bluemonday.{New,UGC,Strict,StripTags}Policy()"]
  html/template.FuncMap: [text/template.FuncMap]
names:
  html/template: [template]
sinks:
  # html/template escapes each value for its place, unless the value has one of these types.
  - { symbol: "html/template.{HTML,HTMLAttr}", class: xss, raw: true }
  - { symbol: "html/template.{JS,JSStr}", class: xss, in: script, needsSource: true }
  - { symbol: html/template.URL, class: xss, in: link, needsSource: true }
  - { symbol: "github.com/a-h/templ.{Raw,JSUnsafeFuncCall}", class: xss, raw: true }
  - { symbol: github.com/a-h/templ.SafeURL, class: xss, in: link, needsSource: true }
  # A template can call every method of what it is given.
  - { symbol: "{html,text}/template.Template.Parse", class: code, needsSource: true }
  - symbol:
      - "github.com/flosch/pongo2.{FromString,FromBytes,RenderTemplateString}"
      - "github.com/{aymerick,mailgun}/raymond.{Parse,MustParse,Render,MustRender}"
      - "github.com/{noirbizarre,nikolalohinski}/gonja.From{String,Bytes}"
      - github.com/gobuffalo/plush.Render
    class: code
    needsSource: true
  # A function of the template's that gives one of those types.
  - {
      symbol: gotemplate.result,
      class: xss,
      name: this raw output,
      when: { type.0: 'html/template\.(?:HTML|JS)' },
      raw: true,
    }
  # A template that is written in the code. One in a file is read there.
  - {
      symbol: &executes "text/template.Template.Execute{,Template}",
      class: xss,
      at: last,
      when: { type.0: ResponseWriter, receiver: '<\w+[ >]' },
    }
  - {
      symbol: *executes,
      class: xss,
      at: last,
      when: { type.0: ResponseWriter },
      unless: { receiver: "Parse(?:Files|Glob|FS)", 0: 'Content-Type", "(?!text/html)' },
      review: true,
    }
  - { symbol: "github.com/flosch/pongo2.AsSafeValue", class: xss, raw: true }
  - { symbol: "github.com/{aymerick,mailgun}/raymond.SafeString", class: xss, raw: true }
  - {
      symbol: "github.com/flosch/pongo2.SetAutoescape",
      class: xss,
      when: { 0: ^false$ },
      itself: stored,
      note: turns off the escaping of every template,
    }
  - symbol: github.com/yuin/goldmark/renderer/html.WithUnsafe
    class: xss
    itself: stored
    note: lets the HTML in Markdown through, which must then be sanitised
    unless: { imports: bluemonday }
  - symbol: "github.com/{Masterminds/sprig,go-task/slim-sprig}.{,Txt,Html,Generic}FuncMap"
    class: code
    name: this set of functions
    itself: stored
    note: lets whoever writes a template read the environment, with env and expandenv
    unless: { calls: '\bdelete\b' }
  - symbol:
      - "github.com/flosch/pongo2.{TemplateSet,NewSet()}.From{String,Bytes}"
      - "github.com/osteele/liquid.{Engine,NewEngine()}.Parse{String,Template,AndRender,AndRenderString}"
    class: code
    review: true
renders:
  - {
      symbol: html/template.Template.Execute,
      template: &parsed [receiver/arguments, receiver/0/arguments],
      context: 1,
      escapes: all,
    }
  - { symbol: html/template.Template.Execute, template: *parsed, context: 1, as: dot, escapes: all }
  - { symbol: text/template.Template.Execute, template: *parsed, context: 1, escapes: none }
  - { symbol: text/template.Template.Execute, template: *parsed, context: 1, as: dot, escapes: none }
  - { symbol: html/template.Template.ExecuteTemplate, template: 1, context: 2, escapes: all }
  - { symbol: html/template.Template.ExecuteTemplate, template: 1, context: 2, as: dot, escapes: all }
  - { symbol: text/template.Template.ExecuteTemplate, template: 1, context: 2, escapes: none }
  - { symbol: text/template.Template.ExecuteTemplate, template: 1, context: 2, as: dot, escapes: none }
  - { symbol: "github.com/unrolled/render.{Render,New()}.HTML", template: 2, context: 3 }
variables:
  - { symbol: html/template.FuncMap, fields: true, everywhere: true }
  - { symbol: "{html,text}/template.Template.Funcs", context: 0, everywhere: true }
  - {
      symbol: ["github.com/{astaxie/beego,beego/beego,beego/beego/server/web}.AddFuncMap", "*.AddFunc"],
      name: 0,
      value: 1,
      everywhere: true,
    }
propagators:
  - { symbol: ["html/template.{HTML,HTMLAttr,JS,JSStr,URL,CSS}", "gotemplate.{result,slice}"], from: 0 }
  - { symbol: "gotemplate.print{,f,ln}", from: arguments, as: joined }
  - { symbol: text/template.Template.Execute, from: 1, to: 0 }
  - { symbol: text/template.Template.ExecuteTemplate, from: 2, to: 0 }
  - symbol:
      - "github.com/russross/blackfriday.{Run,Markdown,MarkdownCommon,MarkdownBasic}"
      - "github.com/gomarkdown/markdown.{ToHTML,Render}"
    from: 0
  - { symbol: "github.com/yuin/goldmark.{,Markdown.,New().}Convert", when: { receiver: Unsafe }, from: 0, to: 1 }
sanitisers:
  - { symbol: gotemplate.escape, classes: xss, byDefault: all }
  - { symbol: gotemplate.html, classes: xss, html: true }
  - { symbol: "gotemplate.{js,urlquery}", classes: xss }
  - {
      symbol: ["github.com/microcosm-cc/bluemonday.Policy.Sanitize{,Bytes,Reader}", github.com/a-h/templ.EscapeString],
      classes: xss,
    }
  - { symbol: "html/template.Template.Execute{,Template}", classes: xss }
examples:
  - class: xss
    files: { page.html: "<p>{{.Name}}</p>" }
    flawed: |
      import "text/template"
      template.Must(template.ParseFiles("page.html")).Execute(w, Page{Name: r.FormValue("name")})
    safe: |
      import "html/template"
      template.Must(template.ParseFiles("page.html")).Execute(w, Page{Name: r.FormValue("name")})
  - class: xss
    flawed: |
      import "html/template"
      page.Execute(w, template.HTML("<b>" + r.FormValue("name") + "</b>"))
    safe: |
      import "html/template"
      page.Execute(w, template.HTML("<b>" + template.HTMLEscapeString(r.FormValue("name")) + "</b>"))
  - class: code
    flawed: |
      import "text/template"
      template.New("greeting").Parse("Hello " + r.FormValue("name"))
    safe: |
      import "text/template"
      template.Must(template.New("greeting").Parse("Hello {{.}}")).Execute(os.Stdout, r.FormValue("name"))
  - class: xss
    review: true
    flawed: |
      import "github.com/flosch/pongo2/v6"
      pongo2.SetAutoescape(false)
    safe: |
      import "github.com/flosch/pongo2/v6"
      pongo2.SetAutoescape(true)
