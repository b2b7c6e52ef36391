version: 1
language: java
library: JSP, its expression language and JSTL

types:
  javax.servlet.jsp.PageContext: [el.pageContext]
  javax.servlet.http.HttpServletRequest: [javax.servlet.jsp.PageContext.getRequest()]
  javax.servlet.http.HttpSession: [javax.servlet.jsp.PageContext.getSession()]
  javax.servlet.RequestDispatcher:
    - jakarta.servlet.RequestDispatcher
    - "javax.servlet.{ServletRequest,ServletContext}.getRequestDispatcher()"

sources:
  - { symbol: "el.{param,paramValues,header,headerValues,cookie}", trust: remote }
  - { symbol: el.initParam, trust: local }
  - { symbol: __jsp.sql, trust: stored }

sinks:
  - { symbol: __jsp.sql, class: sql, name: this query, needsSource: true }
  - { symbol: __jsp.dispatch, class: path, name: this include, review: true }
  - { symbol: __jsp.fetch, class: ssrf, name: this import }

propagators:
  - { symbol: "el.fn.{toLowerCase,toUpperCase,trim,join}", from: 0 }
  - { symbol: "el.fn.{substring,substringAfter,substringBefore,split}", from: 0, as: part }

replacers:
  - { symbol: el.fn.replace, subject: 0, pattern: 1, replacement: 2 }

sanitisers:
  - { symbol: el.fn.escapeXml, classes: xss, html: true }
  - { symbol: "el.fn.{length,indexOf}", classes: all }
  # The functions of OWASP's Java Encoder.
  - { symbol: "el.e.for{Html,HtmlContent,HtmlAttribute,Xml,XmlContent,XmlAttribute}", classes: xss, html: true }
  - { symbol: "el.e.for{JavaScript,JavaScriptAttribute,JavaScriptBlock,UriComponent,CssString}", classes: xss }

guards:
  - { symbol: "el.fn.{contains,containsIgnoreCase}", test: contains, subject: 0, other: 1 }
  - { symbol: el.fn.startsWith, test: prefix, subject: 0, other: 1 }

renders:
  - { symbol: "javax.servlet.RequestDispatcher.{forward,include}", template: receiver/0 }
  - { symbol: "javax.servlet.jsp.PageContext.{forward,include}" }

variables:
  - symbol: "javax.servlet.{ServletRequest,ServletContext,http.HttpSession,jsp.PageContext}.setAttribute"
    name: 0
    value: 1

examples:
  - class: xss
    file: search.jsp
    flawed: |
      <p>${fn:trim(param.query)}</p>
    safe: |
      <p>${fn:escapeXml(param.query)} ${pageContext.request.contextPath}</p>
  - class: xss
    files:
      WEB-INF/hello.jsp: <p>${name}</p>
    flawed: |
      import javax.servlet.http.*;
      class App extends HttpServlet {
        protected void doGet(HttpServletRequest request, HttpServletResponse response) {
          request.setAttribute("name", request.getParameter("name"));
          request.getRequestDispatcher("/WEB-INF/hello.jsp").forward(request, response);
        }
      }
    safe: |
      import javax.servlet.http.*;
      class App extends HttpServlet {
        protected void doGet(HttpServletRequest request, HttpServletResponse response) {
          request.setAttribute("title", request.getParameter("name"));
          request.getRequestDispatcher("/WEB-INF/hello.jsp").forward(request, response);
        }
      }
  - class: sql
    file: search.jsp
    flawed: |
      <sql:query var="rows">select * from books where title = '${param.title}'</sql:query>
    safe: |
      <sql:query var="rows">select * from books where title = ? <sql:param value="${param.title}"/></sql:query>
