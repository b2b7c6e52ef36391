version: 1
language: java
library: JasperReports and Batik

sinks:
  # A report's expressions are Java.
  - symbol:
      - "net.sf.jasperreports.engine.JasperCompileManager.{compileReport,compileReportToFile,compileReportToStream}"
      - net.sf.jasperreports.engine.xml.JRXmlLoader.load
    class: code
    review: true
  - { symbol: net.sf.jasperreports.engine.util.JRLoader.loadObject, class: deserialization, review: true }
  # Older releases fetch whatever an image refers to.
  - symbol: "org.apache.batik.transcoder.{Transcoder,image.PNGTranscoder,image.JPEGTranscoder}.transcode"
    class: ssrf
    review: true
    unless: { receiver: "ALLOW_EXTERNAL_RESOURCES, [\\w.]*false" }

propagators:
  - { symbol: org.apache.batik.transcoder.TranscoderInput, from: 0 }

examples:
  - class: code
    review: true
    flawed: |
      import net.sf.jasperreports.engine.JasperCompileManager;
      class App {
        void show(javax.servlet.http.HttpServletRequest request) { JasperCompileManager.compileReport(request.getInputStream()); }
      }
    safe: |
      import net.sf.jasperreports.engine.JasperCompileManager;
      class App {
        void show(javax.servlet.http.HttpServletRequest request) { JasperCompileManager.compileReport("parts.jrxml"); }
      }
