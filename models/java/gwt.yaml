version: 1
language: java
library: GWT

sources:
  - symbol:
      - "com.google.gwt.user.client.Window.Location.{getParameter,getParameterMap,getHash,getHref,getQueryString}"
      - com.google.gwt.user.client.History.getToken
    trust: remote

sinks:
  - symbol:
      - "com.google.gwt.user.client.ui.{HTML,InlineHTML,HTMLPanel}"
      - "com.google.gwt.user.client.ui.{HTML,InlineHTML,HasHTML,Anchor,Button}.setHTML"
      - "*.setInnerHTML"
      - "com.google.gwt.safehtml.shared.SafeHtmlUtils.{fromTrustedString,fromSafeConstant}"
      - com.google.gwt.safehtml.shared.SafeHtmlBuilder.appendHtmlConstant
    class: xss
    raw: true
  - { symbol: "com.google.gwt.user.client.ui.{FlexTable,Grid,HTMLTable}.setHTML", class: xss, at: 2, raw: true }

sanitisers:
  - symbol:
      - "com.google.gwt.safehtml.shared.SafeHtmlUtils.{fromString,htmlEscape,htmlEscapeAllowEntities}"
      - "com.google.gwt.safehtml.shared.SafeHtmlBuilder.{appendEscaped,appendEscapedLines}"
      - com.google.gwt.safehtml.shared.SimpleHtmlSanitizer.sanitizeHtml
    classes: [xss]

examples:
  - class: xss
    flawed: |
      import com.google.gwt.user.client.Window;
      import com.google.gwt.user.client.ui.*;
      class A {
        void run() throws Exception {
          new HTML(Window.Location.getParameter("note"));
        }
      }
    safe: |
      import com.google.gwt.user.client.Window;
      import com.google.gwt.user.client.ui.*;
      class A {
        void run() throws Exception {
          new Label(Window.Location.getParameter("note"));
        }
      }
