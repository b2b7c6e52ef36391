version: 1
language: java
library: commonmark-java, flexmark, pegdown and txtmark

types:
  org.commonmark.parser.Parser:
    - com.vladsch.flexmark.parser.Parser
    - "org.commonmark.parser.Parser.builder(){,.extensions()}.build()"
  org.commonmark.renderer.html.HtmlRenderer:
    - com.vladsch.flexmark.html.HtmlRenderer
    - org.commonmark.renderer.html.HtmlRenderer.Builder.build()
  org.commonmark.renderer.html.HtmlRenderer.Builder:
    - org.commonmark.renderer.html.HtmlRenderer.builder()
    - "org.commonmark.renderer.html.HtmlRenderer.Builder.{extensions,escapeHtml,sanitizeUrls,softbreak}()"
    - "org.commonmark.renderer.html.HtmlRenderer.Builder.{attributeProviderFactory,nodeRendererFactory}()"

sinks:
  # Markup and `javascript:` links pass through, and the page that shows the result cannot escape it.
  - symbol: &renderers
      - org.commonmark.renderer.html.HtmlRenderer.render
      - org.pegdown.PegDownProcessor.markdownToHtml
      - com.github.rjeschke.txtmark.Processor.process
    class: xss
    name: this Markdown renderer
    review: true
    raw: true
    unless: { calls: "saniti[sz]e|clean|scan", receiver: 'sanitizeUrls\(true' }

propagators:
  - { symbol: "org.commonmark.parser.Parser.{parse,parseReader}", from: 0 }
  - { symbol: *renderers, from: 0, as: decoded, unless: { receiver: 'sanitizeUrls\(true' } }

examples:
  - class: xss
    review: true
    flawed: |
      import org.commonmark.parser.Parser;
      import org.commonmark.renderer.html.HtmlRenderer;
      class A {
        void run(HttpServletRequest request) throws Exception {
          HtmlRenderer.builder().build().render(Parser.builder().build().parse(request.getParameter("v")));
        }
      }
    safe: |
      import org.commonmark.parser.Parser;
      import org.commonmark.renderer.html.HtmlRenderer;
      class A {
        void run(HttpServletRequest request) throws Exception {
          HtmlRenderer renderer = HtmlRenderer.builder().escapeHtml(true).sanitizeUrls(true).build();
          renderer.render(Parser.builder().build().parse(request.getParameter("v")));
        }
      }
