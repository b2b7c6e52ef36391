version: 1
language: java
library: The JDK's XML readers and transformers, JAXB, dom4j, JDOM and Digester

types:
  javax.xml.parsers.DocumentBuilderFactory:
    - "javax.xml.parsers.DocumentBuilderFactory.new{,Default}{,NS}Instance()"
  javax.xml.parsers.DocumentBuilder:
    ["*.newDocumentBuilder()", javax.xml.parsers.DocumentBuilderFactory.newDocumentBuilder()]
  javax.xml.parsers.SAXParserFactory: ["javax.xml.parsers.SAXParserFactory.new{,Default}{,NS}Instance()"]
  javax.xml.parsers.SAXParser: ["*.newSAXParser()", javax.xml.parsers.SAXParserFactory.newSAXParser()]
  org.xml.sax.XMLReader:
    - "*.getXMLReader()"
    - javax.xml.parsers.SAXParser.getXMLReader()
    - org.xml.sax.helpers.XMLReaderFactory.createXMLReader()
    - "org.apache.xerces.parsers.{SAXParser,DOMParser}"
  javax.xml.stream.XMLInputFactory:
    - "javax.xml.stream.XMLInputFactory.new{Instance,Factory,DefaultFactory}()"
    - com.ctc.wstx.stax.WstxInputFactory
  javax.xml.transform.TransformerFactory:
    - "javax.xml.transform.TransformerFactory.new{,Default}Instance()"
    - javax.xml.transform.sax.SAXTransformerFactory
  javax.xml.transform.Transformer: ["*.newTransformer()", javax.xml.transform.TransformerFactory.newTransformer()]
  javax.xml.validation.SchemaFactory: ["javax.xml.validation.SchemaFactory.new{,Default}Instance()"]
  javax.xml.validation.Validator: ["*.newValidator()"]
  javax.xml.xpath.XPath: ["*.newXPath()"]
  javax.xml.xpath.XPathExpression: [javax.xml.xpath.XPath.compile()]
  org.w3c.dom.Node:
    - "org.w3c.dom.{Document,Element,Attr,NodeList,NamedNodeMap}"
    - javax.xml.parsers.DocumentBuilder.parse()
    - "org.w3c.dom.Node.{getDocumentElement,getElementsByTagName,getElementsByTagNameNS,getChildNodes,getFirstChild}()"
    - "org.w3c.dom.Node.{getNextSibling,getAttributes,getNamedItem,item}()"
  javax.xml.bind.Unmarshaller: [jakarta.xml.bind.Unmarshaller, "*.createUnmarshaller()"]
  org.dom4j.Node:
    - "org.dom4j.{Document,Element,Attribute}"
    - "org.dom4j.{io.SAXReader.read,DocumentHelper.parseText}()"
    - "org.dom4j.Node.{getRootElement,element,elements,attribute,selectSingleNode,selectNodes}()"
  org.jdom2.Element:
    - org.jdom.Element
    - "{org.jdom,org.jdom2}.Document"
    - "{org.jdom,org.jdom2}.input.SAXBuilder.build()"
    - "org.jdom2.Element.{getRootElement,getChild,getChildren}()"

sinks:
  # All of these load external entities unless they are told not to.
  - symbol: &parsers
      - "javax.xml.parsers.{DocumentBuilder,SAXParser}.parse"
      - org.xml.sax.XMLReader.parse
      - org.dom4j.io.SAXReader.read
      - "{org.jdom,org.jdom2}.input.SAXBuilder.build"
      - "org.apache.commons.{digester,digester3}.Digester.parse"
    class: xxe
    note: &note parses XML with external entities turned on
    unless:
      setup.receiver:
        &either "disallow.?doctype.*true|external.?general.*false|access.?external.?dtd|EntityResolver\\(|\
        setExpandEntities\\(false|createDefault\\(|secure.?processing.*true|setFeature\\((\\?|[\\w.()]+), "
  # Secure processing stops entities only in the JDK's own parser, and a resolver only if it never answers null.
  - symbol: *parsers
    class: xxe
    review: true
    raw: true
    when: { setup.receiver: *either }
    unless:
      setup.receiver: "disallow.?doctype.*true|external.?general.*false|access.?external.?dtd|createDefault\\(|\
        setExpandEntities\\(false|EntityResolver\\((function|[\\w.]*(empty|no.?op|null.|ignor|dummy|restrict|block|secure))"
  # What is made here may parse elsewhere.
  - symbol:
      - "{javax.xml.parsers.DocumentBuilderFactory.newDocumentBuilder,javax.xml.parsers.SAXParser.getXMLReader}"
      - "{javax.xml.parsers.SAXParserFactory.newSAXParser,org.xml.sax.helpers.XMLReaderFactory.createXMLReader}"
      - "{org.dom4j.io.SAXReader,org.jdom.input.SAXBuilder,org.jdom2.input.SAXBuilder}"
    class: xxe
    itself: stored
    note: &makes makes an XML parser with external entities turned on
    when: { setup.result: '^(?![^]*\.(newDocument|getDOMImplementation)\()' }
    unless: { setup.result: *either }
  - symbol: "javax.xml.stream.XMLInputFactory.new{Instance,Factory,DefaultFactory}"
    class: xxe
    itself: stored
    note: *makes
    unless:
      { setup.result: &closed "(support.?dtd|supporting.?external.?entities).*false|access.?external.?dtd|Resolver\\(" }
  - {
      symbol: javax.xml.transform.sax.SAXSource,
      class: xxe,
      at: 1,
      note: *note,
      when: { 1: . },
      unless: { setup.0: *either },
    }
  - symbol: "javax.xml.stream.XMLInputFactory.createXML{Stream,Event}Reader"
    class: xxe
    at: [0, 1]
    note: *note
    unless:
      0: '^[\w.]*(DOMSource|.*createXMLStreamReader)\(| as XMLStreamReader'
      setup.receiver: *closed
  # A transformer or a validator parses only what is not yet a tree.
  - symbol:
      - "javax.xml.transform.TransformerFactory.{newTransformer,newTemplates}"
      - javax.xml.transform.Transformer.transform
      - javax.xml.validation.SchemaFactory.newSchema
      - javax.xml.validation.Validator.validate
    class: xxe
    note: *note
    when: { 0: '^[\w.]*(StreamSource\(|SAXSource\([^,]*\)$)| as (Stream)?Source$' }
    unless: { setup.receiver: "access.?external.?dtd|secure.?processing.*true|disallow.?doctype.*true" }
  - {
      symbol: javax.xml.xpath.XPath.evaluate,
      class: xxe,
      at: 1,
      note: *note,
      when: { 1: &source '^[\w.]*InputSource\(' },
    }
  - { symbol: javax.xml.xpath.XPathExpression.evaluate, class: xxe, note: *note, when: { 0: *source } }
  # Whether these are safe depends on the release: JAXB since Java 8, and dom4j's helper since 2.1.1.
  - symbol:
      [
        javax.xml.bind.Unmarshaller.unmarshal,
        "{javax,jakarta}.xml.bind.JAXB.unmarshal",
        org.dom4j.DocumentHelper.parseText,
      ]
    class: xxe
    review: true
    raw: true
    unless: { 0: 'SAXSource\(.*,|DOMSource|XML(Stream|Event)Reader|\.parse\(| as (Node|Element|Document)$' }

propagators:
  - symbol:
      - javax.xml.parsers.DocumentBuilder.parse
      - org.xml.sax.InputSource
      - javax.xml.transform.stream.StreamSource
      - javax.xml.bind.Unmarshaller.unmarshal
      - "org.dom4j.{io.SAXReader.read,DocumentHelper.parseText}"
      - "{org.jdom,org.jdom2}.input.SAXBuilder.build"
    from: 0
  - symbol:
      - "org.w3c.dom.Node.{getDocumentElement,getElementsByTagName,getElementsByTagNameNS,getChildNodes,getFirstChild}"
      - "org.w3c.dom.Node.{getNextSibling,getAttributes,getNamedItem,item,getAttribute,getAttributeNS,getTextContent}"
      - "org.w3c.dom.Node.{getNodeValue,getValue}"
      - "org.dom4j.Node.{getRootElement,element,elements,attribute,selectSingleNode,selectNodes,attributeValue}"
      - "org.dom4j.Node.{elementText,elementTextTrim,getText,getTextTrim,asXML}"
      - "org.jdom2.Element.{getRootElement,getChild,getChildren,getChildText,getAttributeValue,getText,getTextTrim}"
    from: receiver

examples:
  - class: path
    flawed: |
      import java.io.File;
      import javax.xml.parsers.DocumentBuilder;
      import org.w3c.dom.Element;
      class A {
        void run(HttpServletRequest request, DocumentBuilder xml) throws Exception {
          Element root = xml.parse(request.getInputStream()).getDocumentElement();
          new File("/srv", root.getAttribute("name")).delete();
        }
      }
    safe: |
      import java.io.File;
      import javax.xml.parsers.DocumentBuilder;
      import org.w3c.dom.Element;
      class A {
        void run(HttpServletRequest request, DocumentBuilder xml) throws Exception {
          Element root = xml.parse(request.getInputStream()).getDocumentElement();
          new File("/srv", "n" + Integer.parseInt(root.getAttribute("id"))).delete();
        }
      }
  - class: xxe
    flawed: |
      import javax.xml.parsers.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
          factory.setNamespaceAware(true);
          factory.newDocumentBuilder().parse(request.getInputStream());
        }
      }
    safe: |
      import javax.xml.parsers.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
          factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
          factory.newDocumentBuilder().parse(request.getInputStream());
        }
      }
  - class: xxe
    flawed: |
      import javax.xml.stream.XMLInputFactory;
      class A {
        void run(HttpServletRequest request) throws Exception {
          XMLInputFactory.newFactory().createXMLStreamReader(request.getInputStream());
        }
      }
    safe: |
      import javax.xml.stream.XMLInputFactory;
      class A {
        void run(HttpServletRequest request) throws Exception {
          XMLInputFactory factory = XMLInputFactory.newFactory();
          factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
          factory.createXMLStreamReader(request.getInputStream());
        }
      }
  - class: xxe
    flawed: |
      import javax.xml.transform.*;
      import javax.xml.transform.stream.*;
      class A {
        void run(HttpServletRequest request, Result out) throws Exception {
          TransformerFactory.newInstance().newTransformer().transform(new StreamSource(request.getInputStream()), out);
        }
      }
    safe: |
      import javax.xml.transform.*;
      import javax.xml.transform.stream.*;
      class A {
        void run(HttpServletRequest request, Result out) throws Exception {
          TransformerFactory.newInstance().newTransformer().transform(new DOMSource(null), out);
          TransformerFactory factory = TransformerFactory.newInstance();
          factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
          factory.newTransformer().transform(new StreamSource(request.getInputStream()), out);
        }
      }
  - class: xxe
    review: true
    flawed: |
      import org.dom4j.io.SAXReader;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new SAXReader().read("orders.xml");
        }
      }
    safe: |
      import org.dom4j.io.SAXReader;
      class A {
        void run(HttpServletRequest request) throws Exception {
          SAXReader.createDefault().read(request.getInputStream());
        }
      }
  - class: xxe
    review: true
    flawed: |
      import javax.xml.parsers.*;
      class A {
        DocumentBuilder builder() throws Exception { return DocumentBuilderFactory.newInstance().newDocumentBuilder(); }
      }
    safe: |
      import javax.xml.parsers.*;
      class A {
        Object empty() throws Exception { return DocumentBuilderFactory.newInstance().newDocumentBuilder().newDocument(); }
      }
