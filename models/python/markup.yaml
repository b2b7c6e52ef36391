version: 1
language: python
library: html, MarkupSafe, Jinja, Mako, bleach, nh3 and Markdown renderers
types:
  markupsafe.Markup: ["{flask,quart,jinja2,jinja2.utils}.Markup", Markup]
  jinja2.Template: ["jinja2.Environment.{get_template,from_string,select_template}()"]
  jinja2.Environment:
    - "jinja2.{environment.Environment,nativetypes.NativeEnvironment}"
    - "jinja2.sandbox.{Sandboxed,ImmutableSandboxed}Environment"
    - "flask.Flask.jinja_env"
sinks:
  - { symbol: [markupsafe.Markup, jinja2.filters.do_mark_safe], class: xss, raw: true }
  - symbol: [jinja2.Template, "jinja2.Environment.{from_string,compile_expression}"]
    class: code
    formerly: xss
    at: [0, source]
    unless: { receiver: Sandboxed }
  # With this row the path shows where the environment was made, which is where the sandbox belongs.
  - symbol: "jinja2.Environment.{from_string,compile_expression}"
    class: code
    formerly: xss
    at: [0, source]
    when: { setup.receiver: '^\.?(Native)?Environment\(' }
  # A sandbox keeps a template from running code, but not from writing markup.
  - { symbol: jinja2.Environment.from_string, class: xss, at: [0, source], when: { receiver: Sandboxed } }
  # Jinja escapes nothing unless it is told to.
  - {
      symbol: jinja2.Environment,
      class: xss,
      itself: stored,
      note: does not escape what its templates print,
      when: { call: '^(jinja2\.)?\w*Environment\(' },
      unless: { call: 'autoescape(: |"?\] = | = )(?!false)' },
    }
  - { symbol: mako.template.Template, class: code, formerly: xss, at: [0, text] }
  - { symbol: mako.template.Template, class: path, at: filename }
  - { symbol: jinja2.FileSystemLoader, class: path, at: [0, searchpath] }
  - { symbol: [IPython.display.HTML, webhelpers2.html.literal], class: xss }
  - symbol: "bleach.{clean,Cleaner,sanitizer.Cleaner}"
    class: xss
    itself: stored
    note: leaves it to a function which attributes to keep, event handlers among them
    when: { attributes: '^function|"\*"\]' }
  - symbol: "*.startswith"
    class: xss
    itself: stored
    note: filters links by a list of forbidden schemes, which is easily bypassed
    when: { 0: '"(java|vb)script:"' }
  # An environment that was made elsewhere is known by what is done with the result.
  - { symbol: "*.from_string", class: code, review: true, when: { calls: '\brender\b', receiver: env|jinja|engine } }
  - symbol:
      - "Cheetah.Template.Template{,.compile}"
      - "chameleon.{PageTemplate,PageTextTemplate}"
      - "genshi.template.{MarkupTemplate,TextTemplate,NewTextTemplate}"
      - "{jinja2.nativetypes.NativeTemplate,jinja2.environment.Template,tempita.Template}"
    class: code
    at: [0, source]
  # A document's text is a Jinja template, with no sandbox unless it is given one.
  - {
      symbol: docxtpl.DocxTemplate,
      class: code,
      at: [0, template_file],
      review: true,
      raw: true,
      unless: { imports: sandbox },
    }
  - { symbol: nicegui.ui.html, class: xss, raw: true, unless: { sanitize: "^(?!false|$)" } }
propagators:
  - { symbol: [xml.sax.saxutils.unescape, "markupsafe.Markup.{unescape,striptags}"], as: decoded }
  - symbol:
      - "markdown.{markdown,Markdown.convert}"
    from: [0, text]
    # Markdown makes links of its own, so only what cleans its result is a defence.
    as: decoded
  - symbol:
      - "markdown_it.MarkdownIt.{render,renderInline}"
      - "{commonmark.commonmark,mistletoe.markdown,textile.textile,bleach.linkify}"
      - "markdown2.{markdown,Markdown.convert}"
      - "mistune.{html,markdown}"
    from: [0, text]
  # Jinja escapes nothing unless its environment says so.
  - symbol: "jinja2.Template.{render,render_async,generate}"
    from: arguments
    when: { receiver: '\bTemplate\(|Environment\(' }
    unless: { receiver: "autoescape(:| =) (?!false)" }
  - { symbol: "mako.template.Template.{render,render_unicode}", from: arguments, unless: { receiver: default_filters } }
  - { symbol: [bs4.BeautifulSoup, "lxml.html.{fromstring,tostring,fragment_fromstring}"], from: 0 }
  - { symbol: "bs4.BeautifulSoup.{get_text,prettify}", from: receiver }
sanitisers:
  - symbol:
      - "{html,cgi,xml.sax.saxutils,markupsafe,flask,quart,jinja2,jinja2.utils,markupsafe.Markup}.escape"
      - "{escape,markupsafe.escape_silent,werkzeug.utils.escape}"
    classes: [xss]
    html: true
  - symbol:
      - "{xml.sax.saxutils.quoteattr,jinja2.utils.htmlsafe_json_dumps}"
      - "markupsafe.Markup.{format,join,__mod__}"
      - "{bleach,bleach.Cleaner,bleach.sanitizer.Cleaner,nh3,nh3.Cleaner}.clean"
      - "{nh3.clean_text,html_sanitizer.Sanitizer.sanitize,pygments.highlight}"
      - "{lxml.html.clean,lxml_html_clean}.{clean_html,Cleaner.clean_html}"
    classes: [xss]
renders:
  - symbol: &render "jinja2.Template.{render,render_async,generate,stream}"
    template: receiver/0
    context: [0, named]
    when: { receiver: &environment 'Environment\(' }
    unless: { receiver: &escaped "autoescape(:| =) (?!false)" }
    escapes: none
  - { symbol: *render, template: receiver/0, context: [0, named], when: { receiver: *escaped } }
  - { symbol: *render, template: receiver/0, context: [0, named], unless: { receiver: *environment } }
  - { symbol: "mako.lookup.TemplateLookup.get_template().render{,_unicode}", template: receiver/0, context: named }
  - { symbol: "mako.template.Template.render{,_unicode}", template: receiver/filename, context: named }
escaping:
  - { symbol: mako.lookup.TemplateLookup, when: { default_filters: '"h"|escape' }, engines: mako, escapes: html }
entryPoints:
  # A notebook shows what this returns as markup.
  - { named: ^_repr_html_$, returns: xss, needsText: true }
  - { annotated: nicegui.ui.page, inputs: all, except: ':\s*(int|float|bool|Request|Client)\b' }
examples:
  - class: xss
    flawed: |
      import markdown
      from markupsafe import Markup
      page = Markup(markdown.markdown(request.form["text"]))
    safe: |
      import markdown, nh3
      from markupsafe import Markup
      page = Markup(nh3.clean(markdown.markdown(request.form["text"])))
      title = Markup("<b>{}</b>").format(request.form["title"])
  - class: path
    flawed: |
      from mako.template import Template
      Template(filename="pages/" + request.args["page"])
    safe: |
      from mako.template import Template
      Template(filename="pages/home.html").render(page=request.args["page"])
  - class: xss
    review: true
    flawed: pages = jinja2.Environment(loader=jinja2.PackageLoader("shop"))
    safe: pages = jinja2.Environment(loader=jinja2.PackageLoader("shop"), autoescape=jinja2.select_autoescape())
  - class: xss
    files: { pages/home.html: "<p>{{ name }}</p>" }
    flawed: jinja2.Environment().get_template("home.html").render(name=request.args["name"])
    safe: jinja2.Environment(autoescape=True).get_template("home.html").render(name=request.args["name"])
  - class: code
    flawed: |
      import jinja2
      jinja2.Environment(autoescape=True).from_string(request.form["text"])
    safe: |
      import jinja2
      jinja2.sandbox.SandboxedEnvironment(autoescape=True).from_string(request.form["text"])
  - class: code
    flawed: |
      from flask import current_app, request
      current_app.jinja_env.from_string(request.args["a"]).render()
    safe: |
      from flask import current_app, request
      current_app.jinja_env.from_string("{{ a }}").render(a=request.args["a"])
  - class: code
    flawed: |
      from Cheetah.Template import Template
      from flask import request
      Template(source=request.args["a"])
    safe: |
      from Cheetah.Template import Template
      from flask import request
      Template(source="$a", searchList=[request.args])
  - class: code
    review: true
    flawed: |
      from flask import request
      from shop import make_env
      def show():
          make_env().from_string(request.args["a"]).render()
    safe: |
      from flask import request
      from shop import make_env
      def show():
          make_env().from_string("{{ a }}").render(a=request.args["a"])
  - class: xss
    flawed: |
      from nicegui import ui
      @ui.page("/hello")
      def hello(name: str):
          ui.html(name)
    safe: |
      from nicegui import ui
      @ui.page("/hello")
      def hello(name: str):
          ui.label(name)
