version: 1
language: java
library: Velocity and its tools

types:
  javax.servlet.http.HttpServletRequest: ["velocity.{request,req}"]
  org.apache.velocity.context.Context: [org.apache.velocity.VelocityContext]
  org.apache.velocity.app.VelocityEngine: [org.apache.velocity.app.Velocity]
  org.apache.velocity.Template: [org.apache.velocity.app.VelocityEngine.getTemplate()]
  org.apache.velocity.tools.generic.EscapeTool: ["velocity.{esc,escapetool,escapeTool}"]

sources:
  - { symbol: ["velocity.{parameter,params}", velocity.request.get], trust: remote }

sinks:
  - { symbol: velocity.evaluate, class: code, name: "#evaluate", needsSource: true }

sanitisers:
  - { symbol: "org.apache.velocity.tools.generic.EscapeTool.{html,xml}", classes: xss, html: true }
  - { symbol: "org.apache.velocity.tools.generic.EscapeTool.{javascript,json,url}", classes: xss }

renders:
  - { symbol: org.apache.velocity.Template.merge, template: receiver/0 }
  - { symbol: org.apache.velocity.app.VelocityEngine.mergeTemplate }

variables:
  - { symbol: org.apache.velocity.context.Context.put, name: 0, value: 1 }
  - { symbol: org.apache.velocity.VelocityContext, context: 0 }

escaping:
  - symbol: "*.{setProperty,addProperty,put}"
    when: { 1: EscapeHtmlReference|EscapeXmlReference }
    engines: velocity
    escapes: html

examples:
  - class: xss
    file: search.vm
    flawed: |
      <p>$!request.getParameter("query")</p>
    safe: |
      <p>$!esc.html($request.getParameter("query"))</p>
