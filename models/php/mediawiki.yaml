version: 1
language: php
library: MediaWiki
commonNames:
  - "{Parser,Xml,Sanitizer}"
types:
  WebRequest:
    [MediaWiki.Request.WebRequest, $wgRequest, "{SpecialPage,RequestContext.getMain(),OutputPage}.getRequest()"]
  OutputPage: [MediaWiki.Output.OutputPage, $wgOut, "{SpecialPage,RequestContext.getMain()}.getOutput()"]
  SpecialPage: [MediaWiki.SpecialPage.SpecialPage, FormSpecialPage, UnlistedSpecialPage, ContextSource]
  Html: [MediaWiki.Html.Html]
  Parser: [MediaWiki.Parser.Parser]
  Wikimedia.Rdbms.IDatabase: [wfGetDB()]
names:
  WebRequest: [$wgRequest]
  OutputPage: [$wgOut]
  Wikimedia.Rdbms.IDatabase: [$dbr, $dbw]
sources:
  - symbol: "WebRequest.get{Val,RawVal,Text,Array,Values,QueryValues,PostValues,Cookie,Header,RequestURL}"
    trust: remote
  - { symbol: "Wikimedia.Rdbms.IDatabase.{select,selectRow,selectField,selectFieldValues}", trust: stored }
entryPoints:
  - { extends: SpecialPage, named: ^execute$, inputs: [0] }
  # Any editor writes a tag's text and attributes, and what its hook returns is markup.
  - { passedTo: ["*.setHook"], at: 1, inputs: [0, 1], returns: xss }
sinks:
  - { symbol: "OutputPage.{addHTML,prependHTML,addScript,addInlineScript,setSubtitle}", class: xss }
  - { symbol: OutputPage.redirect, class: redirect }
  - { symbol: Wikimedia.Rdbms.IDatabase.query, class: sql }
  - symbol: "Wikimedia.Rdbms.IDatabase.{select,selectRow,selectField,update}"
    class: sql
    at: 2
    when: { 2: '^\[?"' }
  - { symbol: [wfShellExec, wfShellExecWithStderr], class: command, unless: { 0: '^\[' } }
  - { symbol: MediaWiki.Shell.Shell.command, class: command, at: arguments, argv: true }
  - { symbol: MWHttpRequest.factory, class: ssrf }
propagators:
  - { symbol: [Html.rawElement, Xml.tags], from: 2 }
sanitisers:
  - symbol:
      - "{Html,Xml}.{element,openElement,input,hidden,textarea,label,check,radio}"
      - "Sanitizer.{encodeAttribute,safeEncodeAttribute,escapeHtmlAllowEntities,removeSomeTags,removeHTMLtags}"
      - "{Parser.recursiveTagParse,Parser.recursiveTagParseFully,Xml.encodeJsVar}"
      - "{wfMessage(),SpecialPage.msg()}.{escaped,parse,parseAsBlock}"
    classes: [xss]
  - { symbol: "Wikimedia.Rdbms.IDatabase.{addQuotes,buildLike,makeList,addIdentifierQuotes}", classes: [sql] }
  - { symbol: [wfEscapeShellArg, MediaWiki.Shell.Shell.escape], classes: [command], quotes: true }
  - { symbol: "WebRequest.get{Int,IntOrNull,Float,Bool,Check,IP}", classes: all }
examples:
  - class: xss
    flawed: |
      <?php class SpecialParts extends SpecialPage {
        function execute($name) { $this->getOutput()->addHTML(Html::rawElement('b', [], $name)); }
      }
    safe: |
      <?php class SpecialParts extends SpecialPage {
        function execute($name) { $this->getOutput()->addHTML(Html::element('b', [], $name)); }
      }
