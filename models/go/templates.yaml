version: 1
language: go
library: html/template, text/template, other template engines, Markdown and HTML sanitisers
types:
  html/template.Template:
    ["html/template.{,Template.}{New,Must,Parse,ParseFiles,ParseGlob,ParseFS,Funcs,Delims,Option,Lookup,Clone}()"]
  text/template.Template:
    ["text/template.{,Template.}{New,Must,Parse,ParseFiles,ParseGlob,ParseFS,Funcs,Delims,Option,Lookup,Clone}()"]
  github.com/microcosm-cc/bluemonday.Policy: ["github.com/microcosm-cc/bluemonday.{New,UGC,Strict,StripTags}Policy()"]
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
propagators:
  - { symbol: text/template.Template.Execute, from: 1, to: 0 }
  - { symbol: text/template.Template.ExecuteTemplate, from: 2, to: 0 }
  - symbol:
      - "github.com/russross/blackfriday.{Run,Markdown,MarkdownCommon,MarkdownBasic}"
      - "github.com/gomarkdown/markdown.{ToHTML,Render}"
    from: 0
sanitisers:
  - {
      symbol: ["github.com/microcosm-cc/bluemonday.Policy.Sanitize{,Bytes,Reader}", github.com/a-h/templ.EscapeString],
      classes: xss,
    }
  - { symbol: "html/template.Template.Execute{,Template}", classes: xss }
examples:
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
