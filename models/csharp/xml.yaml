version: 1
language: csharp
library: System.Xml and LINQ to XML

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
