version: 1
language: java
library: The JDK's serialization and XMLDecoder

types:
  java.io.ObjectInput:
    - java.io.ObjectInputStream
    - org.apache.commons.io.input.ClassLoaderObjectInputStream
    - org.springframework.core.ConfigurableObjectInputStream
    - org.apache.catalina.util.CustomObjectInputStream
    - org.jboss.marshalling.Unmarshaller

sinks:
  - symbol: "java.io.ObjectInput.{readObject,readUnshared}"
    class: deserialization
    at: receiver
    unless:
      # These are called by a stream that is already being read.
      function: ^read(Object|External)$
      receiver: "setObjectInputFilter|^[\\w.]*(safe|secure|valid|check|filter|restrict|allow|whitelist|lookahead|\
        harden)\\w*\\("
      overrides: &limits "(resolveClass|readClassDescriptor): .*(check|valid|allow|contains|match|startsWith|list|\
        InvalidClass|Security)"
  # The name of a subclass suggests that it limits the classes, but does not prove it.
  - symbol: "java.io.ObjectInput.{readObject,readUnshared}"
    class: deserialization
    at: receiver
    review: true
    when: { receiver: '^[\w.]*(safe|secure|valid|check|filter|restrict|allow|whitelist|lookahead|harden)\w*\(' }
  - symbol: "java.io.ObjectInput.{readObject,readUnshared}"
    class: deserialization
    at: receiver
    review: true
    when: { overrides: *limits }
  # Data that names its own class chooses what code runs.
  - symbol: [java.lang.Class.forName, java.lang.ClassLoader.loadClass, "*.loadClass"]
    class: deserialization
    review: true
    when: { function: "deserial|unmarshal|decode|from(Json|Xml|Yaml|Map)|toBean|2bean" }
  - symbol: [java.lang.Class.forName, java.lang.ClassLoader.loadClass]
    class: deserialization
    review: true
    when: { imports: 'java\.io\.(Object|Data)Input', calls: '\bnewInstance\b' }
  - { symbol: [java.beans.XMLDecoder.readObject, java.rmi.MarshalledObject.get], class: deserialization, at: receiver }
  # These serve whatever objects a client sends.
  - symbol:
      - "org.springframework.remoting.httpinvoker.{HttpInvokerServiceExporter,SimpleHttpInvokerServiceExporter}"
      - "org.springframework.remoting.{caucho.HessianServiceExporter,rmi.RmiServiceExporter}"
      - "{io.netty,org.jboss.netty}.handler.codec.serialization.ObjectDecoder"
    class: deserialization
    itself: stored
    note: lets the data choose any class

propagators:
  - symbol:
      - java.io.ObjectInputStream
      - java.beans.XMLDecoder
      - org.springframework.core.ConfigurableObjectInputStream
      - org.apache.catalina.util.CustomObjectInputStream
    from: 0
  - symbol: ["java.io.ObjectInput.{readObject,readUnshared,readUTF}", java.beans.XMLDecoder.readObject]
    from: receiver

examples:
  - class: deserialization
    flawed: |
      import java.io.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          ObjectInputStream in = new ObjectInputStream(request.getInputStream());
          in.readObject();
        }
      }
    safe: |
      import java.io.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          ObjectInputStream in = new ObjectInputStream(request.getInputStream());
          in.setObjectInputFilter(ObjectInputFilter.Config.createFilter("com.acme.State;!*"));
          in.readObject();
        }
      }
  - class: deserialization
    flawed: |
      import java.beans.XMLDecoder;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new XMLDecoder(request.getInputStream()).readObject();
        }
      }
    safe: |
      import java.beans.XMLDecoder;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new XMLDecoder(System.class.getResourceAsStream("/view.xml")).readObject();
        }
      }
  - class: deserialization
    review: true
    flawed: |
      import org.springframework.remoting.httpinvoker.HttpInvokerServiceExporter;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new HttpInvokerServiceExporter().setService(this);
        }
      }
    safe: |
      import org.springframework.remoting.httpinvoker.HttpInvokerServiceExporter;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new OrderController().setService(this);
        }
      }
