version: 1
language: csharp
library: System.Xml, LINQ to XML and XSLT

types:
  System.Xml.XmlNode:
    - "System.Xml.{XmlDocument,XmlElement,XmlAttribute,XmlNodeList}"
    - "System.Xml.XmlNode.{DocumentElement,ChildNodes,FirstChild,Attributes}"
    - "System.Xml.XmlNode.{SelectSingleNode,SelectNodes,GetElementsByTagName}()"
  System.Xml.Linq.XElement:
    - "System.Xml.Linq.{XDocument,XAttribute}"
    - System.Xml.Linq.XElement.Root
    - "System.Xml.Linq.XElement.{Parse,Load,Element,Elements,Descendants,Attribute}()"
  System.Xml.XmlReader: [System.Xml.XmlTextReader, System.Xml.XmlReader.Create()]

sinks:
  # Since .NET Framework 4.5.2, nothing outside is loaded without a resolver.
  - symbol: &load "System.Xml.XmlDocument.{Load,LoadXml}"
    class: xxe
    note: &note parses XML with external entities turned on
    when: { setup.receiver: &resolves 'XmlResolver(:| =) [\w.]*XmlUrlResolver' }
  - symbol: System.Xml.XmlReader.Create
    class: xxe
    note: *note
    when: { setup.1: '^(?=[^]*XmlUrlResolver)[^]*(DtdProcessing\.Parse|ProhibitDtd(:| =) false)' }
  - symbol: System.Xml.XmlTextReader
    class: xxe
    note: *note
    when: { setup.result: *resolves }
    unless: { setup.result: 'DtdProcessing\.(Prohibit|Ignore)' }
  # On earlier releases, these load them by default.
  - symbol: *load
    class: xxe
    review: true
    raw: true
    unless:
      {
        setup.receiver: &told 'XmlResolver(:| =)|DtdProcessing\.(Prohibit|Ignore)|ProhibitDtd(:| =) true',
        0: &reader "XmlReader|XmlTextReader",
      }
  - { symbol: System.Xml.XmlTextReader, class: xxe, review: true, raw: true, unless: { setup.result: *told } }
  - { symbol: System.Xml.XPath.XPathDocument, class: xxe, review: true, unless: { 0: *reader } }
  - symbol: System.Xml.XmlReader.Create
    class: xxe
    review: true
    raw: true
    when: { setup.1: 'DtdProcessing\.Parse|ProhibitDtd(:| =) false' }
    unless: { setup.1: "XmlResolver(:| =)" }
  - {
      symbol: System.Xml.Xsl.XslCompiledTransform.Load,
      class: code,
      when: { 1: 'TrustedXslt|XsltSettings\(\w+, true|EnableScript' },
    }

propagators:
  - { symbol: "System.Xml.XmlDocument.{Load,LoadXml}", from: 0, to: receiver }
  - { symbol: ["System.Xml.Linq.XElement.{Parse,Load}", "System.Xml.{XmlReader.Create,XmlTextReader}"], from: 0 }
  - symbol:
      - "System.Xml.XmlNode.{SelectSingleNode,SelectNodes,GetElementsByTagName,GetAttribute}"
      - "System.Xml.Linq.XElement.{Element,Elements,Descendants,Attribute}"
      - "System.Xml.XmlReader.{GetAttribute,ReadString,ReadElementContentAsString,ReadInnerXml,ReadOuterXml}"
    from: receiver

examples:
  - class: path
    flawed: |
      using System.IO;
      using System.Xml.Linq;
      class A {
        void Run(HttpRequest request) {
          var name = XDocument.Load(request.Body).Root.Attribute("name").Value;
          File.Delete("/srv/" + name);
        }
      }
    safe: |
      using System.IO;
      using System.Xml.Linq;
      class A {
        void Run(HttpRequest request) {
          var name = XDocument.Load(request.Body).Root.Attribute("name").Value;
          File.Delete("/srv/" + Path.GetFileName(name));
        }
      }
  - class: xxe
    flawed: |
      using System.Xml;
      class A {
        void Run(HttpRequest request) {
          var document = new XmlDocument { XmlResolver = new XmlUrlResolver() };
          document.Load(request.Body);
        }
      }
    safe: |
      using System.Xml;
      class A {
        void Run(HttpRequest request) {
          var document = new XmlDocument { XmlResolver = null };
          document.Load(request.Body);
        }
      }
  - class: xxe
    flawed: |
      using System.Xml;
      class A {
        void Run(HttpRequest request) {
          var settings = new XmlReaderSettings();
          settings.DtdProcessing = DtdProcessing.Parse;
          settings.XmlResolver = new XmlUrlResolver();
          XmlReader.Create(request.Body, settings);
        }
      }
    safe: |
      using System.Xml;
      class A {
        void Run(HttpRequest request) {
          XmlReader.Create(request.Body, new XmlReaderSettings());
        }
      }
  - class: xxe
    review: true
    flawed: |
      using System.Xml;
      class A {
        void Run(HttpRequest request) {
          var reader = new XmlTextReader(request.Body);
        }
      }
    safe: |
      using System.Xml;
      class A {
        void Run(HttpRequest request) {
          var reader = new XmlTextReader(request.Body);
          reader.DtdProcessing = DtdProcessing.Prohibit;
        }
      }
