version: 1
language: java
library: Kryo

types:
  com.esotericsoftware.kryo.Kryo: [com.esotericsoftware.kryo.kryo5.Kryo]

names:
  com.esotericsoftware.kryo.Kryo: [kryo]

sinks:
  # Before 5.0, registration is not required by default.
  - symbol: ["com.esotericsoftware.kryo.Kryo.{readClassAndObject,readObject,readObjectOrNull}", "*.readClassAndObject"]
    class: deserialization
    unless: { receiver: 'setRegistrationRequired\(true' }

propagators:
  - symbol:
      - "com.esotericsoftware.kryo.io.{Input,ByteBufferInput,UnsafeInput,FastInput}"
      - com.esotericsoftware.kryo.kryo5.io.Input
      - "com.esotericsoftware.kryo.Kryo.{readClassAndObject,readObject,readObjectOrNull}"
    from: 0
  - { symbol: "com.esotericsoftware.kryo.io.Input.{setBuffer,setInputStream}", from: 0, to: receiver }

examples:
  - class: deserialization
    flawed: |
      import com.esotericsoftware.kryo.Kryo;
      import com.esotericsoftware.kryo.io.Input;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Kryo reader = new Kryo();
          reader.readClassAndObject(new Input(request.getInputStream()));
        }
      }
    safe: |
      import com.esotericsoftware.kryo.Kryo;
      import com.esotericsoftware.kryo.io.Input;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Kryo reader = new Kryo();
          reader.setRegistrationRequired(true);
          reader.readClassAndObject(new Input(request.getInputStream()));
        }
      }
