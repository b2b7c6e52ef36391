version: 1
language: php
library: SimpleXML, DOM and XMLReader
# Since 2.9, libxml2 loads no external entity unless an option says so.
sinks:
  - { symbol: simplexml_load_string, class: xxe, when: { 2: &loads "LIBXML_(?:NOENT|DTDLOAD|DTDVALID)" } }
  - { symbol: [SimpleXMLElement, "DOMDocument.{loadXML,load}"], class: xxe, when: { 1: *loads } }
  - { symbol: "XMLReader.{XML,xml,open}", class: xxe, when: { 2: *loads } }
  - symbol: "DOMDocument.{loadXML,load}"
    class: xxe
    when: { receiver: '\.(?:substituteEntities|resolveExternals) = (?:true|1)' }
  # Before 2.9 it loaded them by default, so a call with no options at all is worth a look.
  - { symbol: simplexml_load_string, class: xxe, review: true, raw: true, unless: { 2: . } }
  - {
      symbol: [SimpleXMLElement, DOMDocument.loadXML, "XMLReader.{XML,xml}"],
      class: xxe,
      review: true,
      raw: true,
      unless: { 1: . },
    }
  - { symbol: "DOMDocument.{load,loadHTMLFile,save}", class: path }
propagators:
  - { symbol: [simplexml_load_string, simplexml_import_dom, SimpleXMLElement], from: 0, as: decoded }
  - { symbol: xml_parse_into_struct, from: 1, to: 2, as: decoded }
  - { symbol: "DOMDocument.{loadHTML,loadXML}", from: 0, to: receiver, as: edited }
  - { symbol: "DOMDocument.{saveHTML,saveXML}", from: receiver }
examples:
  - class: xxe
    flawed: |
      <?php $order = simplexml_load_string($_POST['xml'], 'SimpleXMLElement', LIBXML_NOENT | LIBXML_NOCDATA);
    safe: |
      <?php $order = simplexml_load_string($_POST['xml'], 'SimpleXMLElement', LIBXML_NONET | LIBXML_NOCDATA);
  - class: xxe
    flawed: |
      <?php $page = new DOMDocument(); $page->substituteEntities = true; $page->loadXML($_POST['xml']);
    safe: |
      <?php $page = new DOMDocument(); $page->loadXML($_POST['xml'], LIBXML_NONET);
