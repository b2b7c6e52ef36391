version: 1
language: java
library: Stripes

entryPoints:
  - { extends: net.sourceforge.stripes.action.ActionBean, named: "^set(?!Context$)[A-Z]", inputs: all }
  - { extends: net.sourceforge.stripes.action.ActionBean, when: { returns: Resolution$ }, exposes: actionBean }

sinks:
  - { symbol: net.sourceforge.stripes.action.StreamingResolution, class: xss, at: 1, when: { 0: text/html } }

renders:
  - { symbol: net.sourceforge.stripes.action.ForwardResolution }

examples:
  - class: xss
    review: true
    files:
      pages/search.jsp: <p>${actionBean.query}</p>
    flawed: |
      import net.sourceforge.stripes.action.*;
      public class App implements ActionBean {
        private String query;
        public void setQuery(String query) { this.query = query; }
        public String getQuery() { return query; }
        public Resolution search() { return new ForwardResolution("/pages/search.jsp"); }
      }
    safe: |
      import net.sourceforge.stripes.action.*;
      public class App implements ActionBean {
        private String query;
        public void setQuery(String query) { this.query = org.owasp.encoder.Encode.forHtml(query); }
        public String getQuery() { return query; }
        public Resolution search() { return new ForwardResolution("/pages/search.jsp"); }
      }
