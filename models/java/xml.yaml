version: 1
language: java
library: The JDK's XML readers, JAXB, dom4j and JDOM

types:
  javax.xml.parsers.DocumentBuilder: ["*.newDocumentBuilder()"]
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
