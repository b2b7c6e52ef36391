version: 1
language: php
library: Makers of PDF and readers of spreadsheets
sinks:
  # These fetch the images and style sheets that the markup names.
  - symbol:
      - "{Mpdf.Mpdf,mPDF}.WriteHTML"
      - "{TCPDF,Spipu.Html2Pdf.Html2Pdf}.writeHTML"
      - "Knp.Snappy.{Pdf,Image}.{getOutputFromHtml,generateFromHtml}"
      - Spatie.Browsershot.Browsershot.html
    class: ssrf
    review: true
  - { symbol: "Knp.Snappy.{Pdf,Image}.{getOutput,generate}", class: ssrf }
  - { symbol: [TCPDF.Image, "{Mpdf.Mpdf,mPDF}.Image"], class: ssrf, review: true }
  - { symbol: "{PhpOffice.PhpSpreadsheet.IOFactory,PHPExcel_IOFactory}.{load,identify}", class: path }
examples:
  - class: ssrf
    flawed: <?php $pdf = new Knp\Snappy\Pdf(); $pdf->getOutput($_GET['page']);
    safe: <?php $pdf = new Knp\Snappy\Pdf(); $pdf->getOutput('https://example.com/parts?id=' . urlencode($_GET['id']));
  - class: ssrf
    review: true
    flawed: <?php $pdf = new Mpdf\Mpdf(); $pdf->WriteHTML($_POST['body']);
    safe: <?php $pdf = new Mpdf\Mpdf(); $pdf->WriteHTML('<p>Thank you</p>');
