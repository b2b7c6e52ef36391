version: 1
language: java
library: Hessian, Burlap and other serialisers that make any class

types:
  com.caucho.hessian.io.AbstractHessianInput:
    - "{com.caucho,com.alibaba.com.caucho}.hessian.io.{HessianInput,Hessian2Input,Hessian2StreamingInput}"
    - com.caucho.burlap.io.BurlapInput
  org.nustaq.serialization.FSTConfiguration:
    - "org.nustaq.serialization.FSTConfiguration.{createDefaultConfiguration,getDefaultConfiguration}()"

sinks:
  - symbol: "com.caucho.hessian.io.AbstractHessianInput.{readObject,readReply}"
    class: deserialization
    at: receiver
    unless: { receiver: "setSerializerFactory" }
  - symbol: "com.caucho.hessian.io.AbstractHessianInput.{readObject,readReply}"
    class: deserialization
    at: receiver
    review: true
    when: { receiver: "setSerializerFactory" }
  - symbol:
      - "org.nustaq.serialization.{FSTConfiguration.asObject,FSTObjectInput}"
      - com.cedarsoftware.util.io.JsonReader.jsonToJava
      - flexjson.JSONDeserializer.deserialize
      - org.jabsorb.JSONSerializer.fromJSON
      - org.exolab.castor.xml.Unmarshaller.unmarshal
      - org.apache.shiro.io.DefaultSerializer.deserialize
    class: deserialization

propagators:
  - symbol:
      - "{com.caucho,com.alibaba.com.caucho}.hessian.io.{HessianInput,Hessian2Input,Hessian2StreamingInput}"
      - com.caucho.burlap.io.BurlapInput
    from: 0
  - { symbol: com.caucho.hessian.io.AbstractHessianInput.init, from: 0, to: receiver }
  - { symbol: "com.caucho.hessian.io.AbstractHessianInput.{readObject,readString}", from: receiver }

examples:
  - class: deserialization
    flawed: |
      import com.caucho.hessian.io.Hessian2Input;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new Hessian2Input(request.getInputStream()).readObject();
        }
      }
    safe: |
      import com.caucho.hessian.io.Hessian2Input;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new Hessian2Input(request.getInputStream()).readString();
        }
      }
