version: 1
language: java
library: XStream

names:
  com.thoughtworks.xstream.XStream: [xstream, xStream]

sinks:
  # Before 1.4.18, every type is allowed until a list is set.
  - symbol: ["com.thoughtworks.xstream.XStream.{fromXML,unmarshal,createObjectInputStream}", "*.fromXML"]
    class: deserialization
    unless: { receiver: "^(?![^]*AnyTypePermission)[^]*(allowType|NoTypePermission|setupDefaultSecurity)" }
  - symbol: com.thoughtworks.xstream.XStream.addPermission
    class: deserialization
    itself: stored
    note: lets the data choose any class
    when: { 0: AnyTypePermission }

propagators:
  - { symbol: "com.thoughtworks.xstream.XStream.{fromXML,unmarshal,toXML}", from: 0 }

examples:
  - class: deserialization
    flawed: |
      import com.thoughtworks.xstream.XStream;
      class A {
        void run(HttpServletRequest request) throws Exception {
          XStream xml = new XStream();
          xml.fromXML(request.getReader());
        }
      }
    safe: |
      import com.thoughtworks.xstream.XStream;
      class A {
        void run(HttpServletRequest request) throws Exception {
          XStream xml = new XStream();
          xml.allowTypes(new Class[] {Order.class});
          xml.fromXML(request.getReader());
        }
      }
