version: 1
language: python
library: lxml, and the standard library's XML readers
types:
  xml.sax.xmlreader.XMLReader: [xml.sax.make_parser()]
  lxml.etree.XMLParser: ["lxml.etree.{ETCompatXMLParser,XMLPullParser}", lxml.objectify.makeparser()]
sinks:
  - symbol: &parse "lxml.{etree,objectify}.{parse,fromstring,fromstringlist,XML}"
    class: xxe
    at: [0, source, text]
    note: &note parses XML with external entities turned on
    when: { setup.1: &resolves "resolve_entities: true" }
  - { symbol: *parse, class: xxe, at: [0, source, text], note: *note, when: { setup.parser: *resolves } }
  - { symbol: lxml.etree.iterparse, class: xxe, note: *note, when: { resolve_entities: "true" } }
  - { symbol: lxml.etree.XMLParser.feed, class: xxe, note: *note, when: { setup.receiver: *resolves } }
  # Until version 5, lxml resolved external entities unless it was told not to.
  - symbol: *parse
    class: xxe
    at: [0, source, text]
    review: true
    raw: true
    unless: { setup.1: &told "resolve_entities|HTMLParser", setup.parser: *told }
  - { symbol: lxml.etree.iterparse, class: xxe, review: true, raw: true, unless: { call: resolve_entities } }
  - { symbol: lxml.etree.XSLT, class: xxe, review: true, unless: { access_control: . } }
  # The standard library has not resolved them by default since Python 3.7.1.
  - symbol: "xml.sax.xmlreader.XMLReader.{parse,feed}"
    class: xxe
    note: *note
    when: { setup.receiver: &external "external.(ges|pes|general|parameter).*, (true|1)" }
  - { symbol: "xml.dom.{minidom,pulldom}.{parse,parseString}", class: xxe, note: *note, when: { setup.1: *external } }
  - {
      symbol: "xml.dom.{minidom,pulldom}.{parse,parseString}",
      class: xxe,
      note: *note,
      when: { setup.parser: *external },
    }
propagators:
  - {
      symbol:
        [
          "xml.dom.{minidom,pulldom}.{parse,parseString}",
          "lxml.{objectify.parse,objectify.fromstring,etree.iterparse}",
        ],
      from: 0,
    }
examples:
  - class: xxe
    flawed: |
      from lxml import etree
      etree.fromstring(request.data, etree.XMLParser(resolve_entities=True))
    safe: |
      from lxml import etree
      etree.fromstring(request.data, parser=etree.XMLParser(resolve_entities=False))
  - class: xxe
    flawed: |
      import xml.sax
      parser = xml.sax.make_parser()
      parser.setFeature(xml.sax.handler.feature_external_ges, True)
      parser.parse(request.stream)
    safe: |
      import xml.sax
      parser = xml.sax.make_parser()
      parser.parse(request.stream)
