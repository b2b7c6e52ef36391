version: 1
language: javascript
library: Escaping, sanitising, Markdown and templates
types:
  dompurify: [DOMPurify, window.DOMPurify, isomorphic-dompurify, dompurify()]
  markdown-it: ["markdown-it{(),.use()}"]
  handlebars: [Handlebars]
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
entryPoints:
  - { passedTo: "{handlebars,hbs}.registerHelper", inputs: [0], trust: stored }
propagators:
  - symbol:
      - "marked{,.marked,.parse,.parseInline,.marked.parse,.marked.parseInline}"
      - "{showdown.Converter.makeHtml,snarkdown,striptags,striptags.striptags,linkify-html,i18next.t}"
    from: 0
  # markdown-it escapes raw markup unless it is told to keep it.
  - { symbol: "markdown-it.{render,renderInline}", from: 0, when: { receiver: "html: true" } }
  - { symbol: ["{he,html-entities,entities}.{decode,decodeHTML,unescape}", validator.unescape], from: 0, as: decoded }
sanitisers:
  - symbol:
      - "{dompurify.sanitize,sanitize-html,xss,xss.filterXSS,xss.escapeHtml,xss.FilterXSS.process,filterXSS,insane}"
      - "{escape-html,escapeHtml,escapeHTML,sanitizeHtml,html-escaper.escape,escape-goat.htmlEscape,validator.escape}"
      - "{he,html-entities,entities}.{encode,escape,encodeHTML,encodeXML,escapeUTF8}"
      - "{handlebars,handlebars.Utils}.escapeExpression"
      - "xss-filters.{inHTMLData,inDoubleQuotedAttr,inSingleQuotedAttr,inUnQuotedAttr}"
      - "{serialize-javascript,devalue.uneval,@braintree/sanitize-url.sanitizeUrl,ejs.escapeXML,mustache.escape}"
      - "{highlight.js,hljs}.{highlight,highlightAuto}"
      - "{prismjs.highlight,Prism.highlight,katex.renderToString,nunjucks.render}"
      - "{handlebars,ejs,pug}.compile()"
    classes: [xss]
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
