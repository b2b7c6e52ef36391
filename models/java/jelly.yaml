version: 1
language: java
library: Jenkins' views in Jelly

types:
  org.kohsuke.stapler.StaplerRequest: ["jelly.{request,request2}"]
  hudson.Functions: [jelly.h]
  hudson.markup.MarkupFormatter: ["*.getMarkupFormatter()"]

sources:
  # Whatever a view calls these on, some user of Jenkins has named it.
  - symbol: "*.{getDisplayName,getFullDisplayName,getDescription,getShortDescription}"
    trust: stored
    when: { function: ^jelly$ }

sinks:
  - { symbol: hudson.Functions.rawHtml, class: xss, raw: true }
  - { symbol: jelly.redirect, class: redirect }

propagators:
  - { symbol: jelly.message, from: arguments }

sanitisers:
  - { symbol: "hudson.Functions.{jsStringEscape,urlEncode,encode,getRelativeLinkTo}", classes: xss }

examples:
  - class: xss
    file: src/main/resources/shop/Report/index.jelly
    flawed: |
      <?jelly escape-by-default='true'?>
      <j:jelly xmlns:j="jelly:core"><j:out value="${request.getParameter('name')}"/></j:jelly>
    safe: |
      <?jelly escape-by-default='true'?>
      <j:jelly xmlns:j="jelly:core"><j:out value="${h.escape(request.getParameter('name'))}"/></j:jelly>
