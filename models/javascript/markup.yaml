version: 1
language: javascript
library: Escaping, sanitising, Markdown and templates
types:
  dompurify: [DOMPurify, window.DOMPurify, isomorphic-dompurify, dompurify()]
  markdown-it: ["markdown-it{(),.use()}"]
  handlebars: [Handlebars]
  nunjucks.Environment: [nunjucks.configure()]
sinks:
  - { symbol: handlebars.SafeString, class: xss }
  - symbol:
      [
        "{ejs,pug,nunjucks}.compile",
        "{ejs,pug}.render",
        "nunjucks.{,Environment.,configure().}renderString",
        dot.template,
      ]
    class: code
    formerly: xss
  # These templates can write markup, but run no code.
  - { symbol: [handlebars.compile, "{mustache,Mustache}.render"], class: xss }
  - { symbol: "{ejs,pug}.renderFile", class: path }
  - symbol: [sanitize-html, sanitizeHtml, "dompurify.{sanitize,setConfig}"]
    class: xss
    itself: stored
    note: is told to keep markup that runs scripts
    when:
      last: 'allowed(Tags|Attributes): false|ALLOW_UNKNOWN_PROTOCOLS: true|(allowed|ADD_|ALLOWED_)(Tags|Attr): \[[^\]]*"(script|on\w+|srcdoc)"'
  - symbol:
      ["{eta.Eta,eta}.{renderString,compile}", "{swig,jade,art-template,velocityjs}.{render,compile}", dot.compile]
    class: code
  # Escapes and filters that are written by hand, and that fall short wherever they are used.
  - symbol: "*.replace"
    class: xss
    name: this escape
    itself: stored
    note: replaces only the first such character
    when: { 0: '^"[<"'']"$', 1: '^"&(lt|quot|apos|#x?\w+);"$' }
  - symbol: "*.replace"
    class: xss
    name: this filter
    itself: stored
    note: removes whole tags, and leaves one that is not closed
    when: { function: sanit|xss, 0: '^/\(?<.*>\)?/$', 1: '^""$' }
    unless: { calls: escape|encode|purify }
entryPoints:
  - { passedTo: "{handlebars,hbs}.registerHelper", inputs: [0], trust: stored, helper: true }
  - { passedTo: "nunjucks.Environment.{addFilter,addGlobal}", helper: true }
propagators:
  - symbol:
      - "marked{,.marked,.parse,.parseInline,.marked.parse,.marked.parseInline}"
      - "{showdown.Converter.makeHtml,snarkdown}"
    from: 0
    # Markdown makes links of its own, so only what cleans its result is a defence.
    as: decoded
  - { symbol: "{striptags,striptags.striptags,linkify-html,i18next.t}", from: 0 }
  # markdown-it escapes raw markup unless it is told to keep it.
  - { symbol: "markdown-it.{render,renderInline}", from: 0, when: { receiver: "html: true" } }
  - { symbol: ["{he,html-entities,entities}.{decode,decodeHTML,unescape}", validator.unescape], from: 0, as: decoded }
sanitisers:
  - symbol:
      - "{escape-html,escapeHtml,escapeHTML,html-escaper.escape,escape-goat.htmlEscape,validator.escape}"
      - "{he,html-entities,entities}.{encode,escape,encodeHTML,encodeXML,escapeUTF8}"
      - "{handlebars,handlebars.Utils}.escapeExpression"
      - "{xss.escapeHtml,ejs.escapeXML,mustache.escape}"
    classes: [xss]
    html: true
  - symbol:
      - "{dompurify.sanitize,sanitize-html,sanitizeHtml,xss,xss.filterXSS,xss.FilterXSS.process,filterXSS,insane}"
      - "xss-filters.{inHTMLData,inDoubleQuotedAttr,inSingleQuotedAttr,inUnQuotedAttr}"
      - "{serialize-javascript,devalue.uneval,@braintree/sanitize-url.sanitizeUrl}"
      - "{highlight.js,hljs}.{highlight,highlightAuto}"
      - "{prismjs.highlight,Prism.highlight,katex.renderToString,nunjucks.render}"
      - "{handlebars,ejs,pug}.compile()"
    classes: [xss]
renders:
  - { symbol: ["{ejs,pug,jade,swig,twig}.renderFile", "nunjucks{,.Environment}.render"], context: 1 }
  # The template is some text that was read, so its variables are found by their names.
  - {
      symbol: "{handlebars.compile,ejs.compile,pug.compile,pug.compileFile,lodash.template}()",
      template: result,
      context: 0,
    }
  - { symbol: "{ejs,mustache,Mustache}.render", context: 1 }
escaping:
  # A page with only the marks that both engines have is taken for lodash's, unless it is given to EJS.
  - { symbol: "*.engine", when: { 0: '^"\.?html?"$', 1: '\bejs\b' }, engines: lodash, escapes: html }
  - symbol: ["nunjucks.{configure,Environment}", swig.setDefaults]
    when: { last.autoescape: ^false$ }
    engines: jinja
    escapes: none
  - { symbol: handlebars.compile, when: { 1.noEscape: ^true$ }, engines: handlebars, escapes: none }
examples:
  - class: xss
    flawed: |
      import { marked } from "marked";
      res.send(marked.parse(req.body.text));
    safe: |
      import DOMPurify from "dompurify";
      import { marked } from "marked";
      res.send(DOMPurify.sanitize(marked.parse(req.body.text)));
  - class: code
    flawed: require("ejs").render("<p>" + req.query.name + "</p>");
    safe: 'res.send(require("ejs").render("<p><%= name %></p>", { name: req.query.name }));'
  - class: path
    flawed: require("ejs").renderFile("views/" + req.query.page);
    safe: 'require("ejs").renderFile("views/page.ejs", { page: req.query.page });'
  - class: xss
    files: { views/hello.njk: "<p>{{ name }}</p>" }
    flawed: |
      require("nunjucks").configure("views", { autoescape: false });
      res.render("hello.njk", { name: req.query.name });
    safe: |
      require("nunjucks").configure("views", { autoescape: true });
      res.render("hello.njk", { name: req.query.name });
  - class: xss
    review: true
    flawed: 'require("sanitize-html")(text, { allowedAttributes: false });'
    safe: 'require("sanitize-html")(text, { allowedAttributes: { a: ["href"] } });'
  - class: code
    flawed: |
      const { Eta } = require("eta");
      app.post("/try", (req) => new Eta().renderString(req.body.text, {}));
    safe: |
      const { Eta } = require("eta");
      app.post("/try", (req) => new Eta().renderString("<%= it.text %>", req.body));
  - class: xss
    review: true
    flawed: |
      const escaped = (text) => text.replace("<", "&lt;");
    safe: |
      const escaped = (text) => text.replace(/</g, "&lt;");
  - class: xss
    review: true
    flawed: |
      function sanitise(text) { return text.replace(/<[^>]*>/g, ""); }
    safe: |
      function summary(text) { return text.replace(/<[^>]*>/g, ""); }
