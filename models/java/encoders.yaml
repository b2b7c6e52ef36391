version: 1
language: java
library: OWASP's encoders and sanitisers, Jsoup and Unbescape

types:
  org.owasp.esapi.Encoder: [org.owasp.esapi.ESAPI.encoder(), org.owasp.esapi.reference.DefaultEncoder.getInstance()]
  org.owasp.esapi.Validator: [org.owasp.esapi.ESAPI.validator()]
  org.owasp.html.PolicyFactory:
    - "*.toFactory()"
    - "org.owasp.html.Sanitizers.{FORMATTING,BLOCKS,LINKS,IMAGES,STYLES,TABLES}"
    - org.owasp.html.PolicyFactory.and()
  org.jsoup.nodes.Element:
    - org.jsoup.nodes.Document
    - org.jsoup.select.Elements
    - "org.jsoup.Jsoup.{parse,parseBodyFragment}()"
    - "org.jsoup.nodes.Element.{body,select,selectFirst,first}()"

propagators:
  - symbol:
      - "org.owasp.esapi.Encoder.{canonicalize,decodeForHTML,decodeFromURL,decodeFromBase64}"
      - org.unbescape.html.HtmlEscape.unescapeHtml
      - org.jsoup.parser.Parser.unescapeEntities
    from: 0
    as: decoded
  - { symbol: "org.jsoup.Jsoup.{parse,parseBodyFragment}", from: 0 }
  - { symbol: "org.jsoup.nodes.Element.{body,select,selectFirst,first,html,outerHtml}", from: receiver }
  - { symbol: "org.jsoup.nodes.Element.{text,attr}", from: receiver, as: decoded }

sanitisers:
  - symbol:
      - org.jsoup.nodes.Entities.escape
      - "org.unbescape.{html.HtmlEscape.escapeHtml4,html.HtmlEscape.escapeHtml5}"
      - org.apache.taglibs.standard.functions.Functions.escapeXml
      - org.apache.taglibs.standard.tag.common.core.Util.escapeXml
      - "org.apache.tomcat.util.security.Escape.{htmlElementContent,xml}"
      - "org.owasp.encoder.Encode.for{Html,HtmlContent,HtmlAttribute,Xml,XmlContent,XmlAttribute}"
    classes: xss
    html: true
  - symbol:
      - "org.owasp.encoder.Encode.for{HtmlUnquotedAttribute,JavaScript}"
      - "org.owasp.encoder.Encode.for{JavaScriptAttribute,JavaScriptBlock,JavaScriptSource,CssString,CssUrl,Uri}"
      - "org.owasp.esapi.Encoder.encodeFor{HTML,HTMLAttribute,JavaScript,CSS,XML,XMLAttribute,VBScript}"
      - org.owasp.esapi.Validator.getValidSafeHTML
      - org.owasp.html.PolicyFactory.sanitize
      - org.owasp.validator.html.AntiSamy.scan
      - "*.getCleanHTML"
      - "org.jsoup.{Jsoup,safety.Cleaner}.clean"
      - org.unbescape.javascript.JavaScriptEscape.escapeJavaScript
    classes: [xss]
  - symbol:
      - "org.apache.sling.xss.XSSAPI.{encodeForHTML,encodeForHTMLAttr,encodeForJSString,filterHTML,getValidHref}"
      - "org.xwiki.xml.XMLUtils.{escape,escapeAttributeValue,escapeElementContent}"
    classes: [xss]
  - symbol: [org.owasp.encoder.Encode.forUriComponent, org.owasp.esapi.Encoder.encodeForURL]
    classes: [xss, path, sql, command]
  - { symbol: org.owasp.esapi.Encoder.encodeForSQL, classes: [sql] }
  - { symbol: org.owasp.esapi.Encoder.encodeForOS, classes: [command] }
  - { symbol: "org.owasp.esapi.Validator.{getValidFileName,getValidDirectoryPath}", classes: [path] }
  - { symbol: "org.owasp.esapi.Validator.{getValidInteger,getValidNumber,getValidDouble,getValidDate}", classes: all }

examples:
  - class: xss
    flawed: |
      import org.owasp.encoder.Encode;
      class A {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
          response.getWriter().print(request.getParameter("q"));
        }
      }
    safe: |
      import org.owasp.encoder.Encode;
      class A {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
          response.getWriter().print(Encode.forHtml(request.getParameter("q")));
        }
      }
  - class: xss
    flawed: |
      import org.jsoup.Jsoup;
      import org.jsoup.safety.Safelist;
      class A {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
          response.getWriter().print(Jsoup.parse(request.getParameter("q")).text());
        }
      }
    safe: |
      import org.jsoup.Jsoup;
      import org.jsoup.safety.Safelist;
      class A {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
          response.getWriter().print(Jsoup.clean(request.getParameter("q"), Safelist.basic()));
        }
      }
  - class: sql
    flawed: |
      import org.owasp.esapi.ESAPI;
      class A {
        void run(HttpServletRequest request, java.sql.Statement db) throws Exception {
          String a = request.getParameter("a");
          db.execute("DELETE FROM t WHERE a = '" + ESAPI.encoder().encodeForHTML(a) + "'");
        }
      }
    safe: |
      import org.owasp.esapi.ESAPI;
      class A {
        void run(HttpServletRequest request, java.sql.Statement db) throws Exception {
          String a = request.getParameter("a");
          db.execute("DELETE FROM t WHERE a = '" + ESAPI.encoder().encodeForSQL(CODEC, a) + "'");
        }
      }
