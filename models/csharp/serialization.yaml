version: 1
language: csharp
library: BinaryFormatter and its kin

types:
  System.Runtime.Serialization.IFormatter:
    - "System.Runtime.Serialization.Formatters.{Binary.BinaryFormatter,Soap.SoapFormatter}"
    - System.Runtime.Serialization.NetDataContractSerializer

sinks:
  - symbol:
      - "System.Runtime.Serialization.IFormatter.{Deserialize,UnsafeDeserialize,DeserializeMethodResponse}"
      - System.Runtime.Serialization.NetDataContractSerializer.ReadObject
    class: deserialization
    unless: { receiver: '\bBinder(:| =) (?!null)' }
  # With a key, these check a signature first.
  - symbol: "System.Web.UI.{LosFormatter,ObjectStateFormatter}.Deserialize"
    class: deserialization
    unless: { receiver: 'LosFormatter\(true' }
  - symbol:
      - "System.Windows.Markup.XamlReader.{Parse,Load,LoadAsync}"
      - "System.Xaml.XamlServices.{Parse,Load}"
      - "System.Resources.{ResourceReader,ResXResourceReader}"
      - "{System.Messaging,Experimental.System.Messaging}.BinaryMessageFormatter.Read"
      - fastJSON.JSON.ToObject
      - "MBrace.FsPickler.BinarySerializer.{Deserialize,UnPickle}"
      - Polenter.Serialization.SharpSerializer.Deserialize
      - MessagePack.MessagePackSerializer.Typeless.Deserialize
    class: deserialization
  - symbol: "System.Web.Script.Serialization.JavaScriptSerializer.{Deserialize,DeserializeObject}"
    class: deserialization
    when: { receiver: "SimpleTypeResolver" }
  - { symbol: "System.Data.{DataSet,DataTable}.{ReadXml,ReadXmlSchema}", class: deserialization, review: true }
  # These are safe until the sender names the type.
  - symbol:
      - System.Xml.Serialization.XmlSerializer
      - "System.Runtime.Serialization.{DataContractSerializer,Json.DataContractJsonSerializer}"
    class: deserialization
    when: { 0: '\bType\.GetType\(' }

propagators:
  - symbol:
      - System.Type.GetType
      - System.Xml.Serialization.XmlSerializer.Deserialize
      - "System.Runtime.Serialization.{DataContractSerializer,Json.DataContractJsonSerializer}.ReadObject"
      - "System.Web.Script.Serialization.JavaScriptSerializer.{Deserialize,DeserializeObject}"
      - System.Runtime.Serialization.IFormatter.Deserialize
    from: 0

sanitisers:
  # It writes <, >, & and ' as escapes.
  - { symbol: System.Web.Script.Serialization.JavaScriptSerializer.Serialize, classes: [xss] }

examples:
  - class: deserialization
    flawed: |
      using System.Runtime.Serialization.Formatters.Binary;
      class A {
        void Run(HttpRequest request) {
          var formatter = new BinaryFormatter();
          formatter.Deserialize(request.Body);
        }
      }
    safe: |
      using System.Runtime.Serialization.Formatters.Binary;
      class A {
        void Run(HttpRequest request) {
          var formatter = new BinaryFormatter();
          formatter.Binder = new KnownTypesBinder();
          formatter.Deserialize(request.Body);
        }
      }
  - class: deserialization
    flawed: |
      using System;
      using System.Xml.Serialization;
      class A {
        void Run(HttpRequest request) {
          new XmlSerializer(Type.GetType(request.Query["type"])).Deserialize(request.Body);
        }
      }
    safe: |
      using System;
      using System.Xml.Serialization;
      class A {
        void Run(HttpRequest request) {
          new XmlSerializer(typeof(Order)).Deserialize(request.Body);
        }
      }
