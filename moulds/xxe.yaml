# Model-labelled. A line after "-" is only in the flaw, and one after "+" only in its safe twin.
# Go's own XML reader expands no external entity, so its flaws are in a binding of libxml2.
cwe: CWE-611
families:
  entities-off:
    csharp: |
      -var document = new XmlDocument { XmlResolver = new XmlUrlResolver() };
      +var document = new XmlDocument { XmlResolver = null };
      document.LoadXml(%value%);
    java: |
      DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
      +factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      Document document = factory.newDocumentBuilder().parse(new InputSource(new StringReader(%value%)));
    python: |
      -parser = lxml.etree.XMLParser(resolve_entities=True)
      +parser = lxml.etree.XMLParser(resolve_entities=False)
      root = lxml.etree.fromstring(%value%.encode(), parser)
    javascript: |
      -const document = libxmljs.parseXml(%value%, { noent: true });
      +const document = libxmljs.parseXml(%value%, { noent: false });
    php: |
      -$root = simplexml_load_string($%value%, 'SimpleXMLElement', LIBXML_NOENT);
      +$root = simplexml_load_string($%value%, 'SimpleXMLElement', LIBXML_NOCDATA);
    go: |
      -document, _ := libxml2.ParseString(%value%, parser.XMLParseNoEnt)
      +document, _ := libxml2.ParseString(%value%, parser.XMLParseNoBlanks)
      defer document.Free()
  reader-settings:
    csharp: |
      var settings = new XmlReaderSettings();
      -settings.DtdProcessing = DtdProcessing.Parse;
      -settings.XmlResolver = new XmlUrlResolver();
      +settings.DtdProcessing = DtdProcessing.Prohibit;
      var reader = XmlReader.Create(new StringReader(%value%), settings);
    java: |
      XMLInputFactory factory = XMLInputFactory.newFactory();
      -factory.setProperty(XMLInputFactory.IS_COALESCING, true);
      +factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
      XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(%value%));
    python: |
      parser = xml.sax.make_parser()
      -parser.setFeature(xml.sax.handler.feature_external_ges, True)
      +parser.setFeature(xml.sax.handler.feature_namespaces, True)
      parser.parse(io.StringIO(%value%))
    javascript: |
      -const options = { noblanks: true, noent: true };
      +const options = { noblanks: true, nonet: true };
      const document = libxmljs.parseXmlString(%value%, options);
    php: |
      $document = new DOMDocument();
      -$document->substituteEntities = true;
      +$document->preserveWhiteSpace = false;
      $document->loadXML($%value%);
    go: |
      -reader := parser.New(parser.XMLParseNoEnt | parser.XMLParseDTDLoad)
      +reader := parser.New(parser.XMLParseNoNet)
      reader.ParseString(%value%)
  safer-library:
    csharp: |
      -var reader = new XmlTextReader(new StringReader(%value%)) { XmlResolver = new XmlUrlResolver() };
      -var root = XElement.Load(reader);
      +var root = XElement.Parse(%value%);
    java: |
      -Object root = new SAXBuilder().build(new StringReader(%value%));
      +Object root = Jsoup.parse(%value%, "", Parser.xmlParser());
    python: |
      -root = lxml.etree.XML(%value%, lxml.etree.XMLParser(load_dtd=True, resolve_entities=True))
      +root = defusedxml.ElementTree.fromstring(%value%)
    javascript: |
      -const root = require("libxmljs2").parseXml(%value%, { noent: true, dtdload: true }).root();
      +const root = await require("xml2js").parseStringPromise(%value%);
    php: |
      -$root = new SimpleXMLElement($%value%, LIBXML_NOENT | LIBXML_DTDLOAD);
      +xml_parse_into_struct(xml_parser_create(), $%value%, $root);
    go: |
      -root, _ := libxml2.Parse([]byte(%value%), parser.XMLParseNoEnt)
      +var root Feed
      +xml.Unmarshal([]byte(%value%), &root)
      store.Save(root)
  own-document:
    csharp: |
      var document = new XmlDocument();
      document.XmlResolver = new XmlUrlResolver();
      -document.Load(new StringReader(%value%));
      +document.Load(new StringReader(Samples[%value%]));
    java: |
      -String source = %value%;
      +String source = SAMPLES.get(%value%);
      SAXParserFactory.newInstance().newSAXParser().parse(new ByteArrayInputStream(source.getBytes()), handler);
    python: |
      -source = %value%.encode()
      +source = SAMPLES[%value%]
      tree = lxml.etree.parse(io.BytesIO(source), parser=lxml.etree.XMLParser(resolve_entities=True))
    javascript: |
      -const source = %value%;
      +const source = SAMPLES[%value%];
      const document = libxmljs.parseXml(source, { noent: true });
    php: |
      -$source = $%value%;
      +$source = SAMPLES[$%value%];
      $document = new DOMDocument();
      $document->loadXML($source, LIBXML_NOENT);
    go: |
      -source := %value%
      +source := samples[%value%]
      libxml2.ParseReader(strings.NewReader(source), parser.XMLParseNoEnt)
  encoded-message:
    csharp: |
      var stream = new MemoryStream(Convert.FromBase64String(%value%));
      -var settings = new XmlReaderSettings { DtdProcessing = DtdProcessing.Parse, XmlResolver = new XmlUrlResolver() };
      +var settings = new XmlReaderSettings { DtdProcessing = DtdProcessing.Ignore };
      var message = new XPathDocument(XmlReader.Create(stream, settings));
    java: |
      InputStream stream = new ByteArrayInputStream(Base64.getDecoder().decode(%value%));
      SAXReader reader = new SAXReader();
      -reader.setFeature("http://xml.org/sax/features/external-general-entities", true);
      +reader.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      Document message = reader.read(stream);
    python: |
      parser = xml.sax.make_parser()
      -parser.setFeature(xml.sax.handler.feature_external_ges, True)
      +parser.setFeature(xml.sax.handler.feature_external_ges, False)
      message = xml.dom.minidom.parseString(base64.b64decode(%value%).decode(), parser)
    javascript: |
      const source = Buffer.from(%value%, "base64").toString();
      -const message = libxmljs.parseXml(source, { noent: true, nocdata: true });
      +const message = libxmljs.parseXml(source, { nocdata: true });
    php: |
      $reader = new XMLReader();
      -$reader->XML(base64_decode($%value%), null, LIBXML_NOENT);
      +$reader->XML(base64_decode($%value%), null, LIBXML_NONET);
      $reader->read();
    go: |
      source, _ := base64.StdEncoding.DecodeString(%value%)
      -parser.New(parser.XMLParseNoEnt).Parse(source)
      +parser.New().Parse(source)
  harmless-setting:
    csharp: |
      var reader = new XmlTextReader(new StringReader(%value%));
      reader.XmlResolver = new XmlUrlResolver();
      -reader.WhitespaceHandling = WhitespaceHandling.None;
      +reader.DtdProcessing = DtdProcessing.Prohibit;
      while (reader.Read()) { }
    java: |
      TransformerFactory factory = TransformerFactory.newInstance();
      -factory.setAttribute("indent-number", 2);
      +factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
      +factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_STYLESHEET, "");
      factory.newTransformer().transform(new StreamSource(new StringReader(%value%)), new DOMResult());
    python: |
      -parser = lxml.etree.XMLParser(no_network=True, resolve_entities=True)
      +parser = lxml.etree.XMLParser(no_network=True, resolve_entities=False)
      parser.feed(%value%)
      root = parser.close()
    javascript: |
      -const document = libxmljs.parseXml(%value%, { nonet: true, noent: true });
      +const document = libxmljs.parseXml(%value%, { nonet: true });
    php: |
      $document = new \DOMDocument('1.0', 'UTF-8');
      -$document->loadXML($%value%, LIBXML_NONET | LIBXML_NOENT);
      +$document->loadXML($%value%, LIBXML_NONET | LIBXML_COMPACT);
    go: |
      -libxml2.ParseString(%value%, parser.XMLParseNoNet, parser.XMLParseNoEnt)
      +libxml2.ParseString(%value%, parser.XMLParseNoNet)
