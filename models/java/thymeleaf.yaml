version: 1
language: java
library: Thymeleaf

types:
  javax.servlet.http.HttpServletRequest: ["thymeleaf.{request,httpServletRequest}"]
  javax.servlet.http.HttpSession: ["thymeleaf.{session,httpSession}"]
  org.thymeleaf.TemplateEngine:
    - org.thymeleaf.ITemplateEngine
    - "org.thymeleaf.{spring4,spring5,spring6}.SpringTemplateEngine"
  org.thymeleaf.context.Context: [org.thymeleaf.context.WebContext]

sources:
  - { symbol: thymeleaf.param, trust: remote }

sinks:
  - { symbol: thymeleaf.preprocess, class: code, name: this preprocessed expression, needsSource: true }

propagators:
  - { symbol: [thymeleaf.message, "thymeleaf.messages.{msg,msgOrNull}"], from: arguments }
  - symbol:
      - "thymeleaf.strings.{toString,toUpperCase,toLowerCase,capitalize,capitalizeWords,unCapitalize,trim}"
      - "thymeleaf.strings.{defaultString,listJoin,arrayJoin,setJoin,prepend}"
      - thymeleaf.objects.nullSafe
    from: arguments
  - { symbol: "thymeleaf.strings.{concat,append}", from: arguments, as: joined }
  - symbol: "thymeleaf.strings.{abbreviate,substring,substringAfter,substringBefore,listSplit,arraySplit}"
    from: 0
    as: part
  - {
      symbol: ["thymeleaf.strings.unescape{Java,JavaScript}", "thymeleaf.uris.unescape{Path,QueryParam}"],
      from: 0,
      as: decoded,
    }

replacers:
  - { symbol: thymeleaf.strings.replace, subject: 0, pattern: 1, replacement: 2 }

sanitisers:
  - { symbol: thymeleaf.strings.escapeXml, classes: xss, html: true }
  - { symbol: [thymeleaf.strings.escapeJavaScript, "thymeleaf.uris.escape{PathSegment,QueryParam}"], classes: xss }
  - symbol:
      - "thymeleaf.{dates,calendars,temporals}.{format,formatISO,day,month,year}"
      - "thymeleaf.numbers.{formatInteger,formatDecimal,formatCurrency,formatPercent,sequence}"
      - "thymeleaf.{lists,sets,maps}.size"
      - "thymeleaf.{strings,arrays}.length"
    classes: all

guards:
  - { symbol: "thymeleaf.{strings,lists,sets,maps,arrays}.isEmpty", test: nothing, subject: 0 }
  - { symbol: thymeleaf.strings.equals, test: equals, subject: 0, other: 1 }

renders:
  - { symbol: org.thymeleaf.TemplateEngine.process }

variables:
  - { symbol: org.thymeleaf.context.Context.setVariable, name: 0, value: 1 }
  - { symbol: org.thymeleaf.context.Context.setVariables, context: 0 }
  - { symbol: org.thymeleaf.context.Context, context: last, when: { 1: "." } }

examples:
  - class: xss
    file: templates/search.html
    flawed: |
      <p th:utext="${#strings.trim(param.query)}"></p>
    safe: |
      <p th:utext="${#strings.escapeXml(param.query)}"></p>
  - class: code
    file: templates/search.html
    flawed: |
      <a th:href="@{/books/__${param.id}__}">Book</a>
    safe: |
      <a th:href="@{/books/{id}(id=${param.id})}">Book</a>
