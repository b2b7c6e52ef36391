version: 1
language: template
library: The helpers that applications usually give Handlebars
propagators:
  - { symbol: "hbs.{concat,t,__,i18n}", from: arguments, as: joined }
  - { symbol: "hbs.{json,stringify,JSONstringify,lowercase,uppercase,capitalize,trim,markdown}", from: 0 }
sanitisers:
  - { symbol: "hbs.{escape,escapeExpression}", classes: xss, html: true }
  - { symbol: "hbs.{encodeURI,encodeURIComponent,sanitize}", classes: xss }
examples:
  - class: xss
    file: app.js
    files:
      views/find.hbs: "<script>show({{{json query}}}, '{{encodeURIComponent name}}');</script>"
    flawed: 'res.render("find", { query: req.query.q, name: "" });'
    safe: 'res.render("find", { query: "", name: req.query.q });'
