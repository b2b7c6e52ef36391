version: 1
language: java
library: JMS, Kafka, RabbitMQ, MQTT and mail

sources:
  - symbol:
      - "{javax,jakarta}.jms.TextMessage.getText"
      - "{javax,jakarta}.jms.MapMessage.{getString,getBytes,getObject}"
      - "{javax,jakarta}.jms.{BytesMessage.readUTF,StreamMessage.readString}"
      - "{javax,jakarta}.jms.{Message,TextMessage,BytesMessage,MapMessage,ObjectMessage}.getStringProperty"
      - "{javax,jakarta}.jms.{Message,TextMessage,BytesMessage,MapMessage,ObjectMessage}.getObjectProperty"
      - "{javax,jakarta}.jms.{Message,TextMessage,BytesMessage,MapMessage,ObjectMessage}.{getJMSCorrelationID,getBody}"
    trust: remote
  - { symbol: "{javax,jakarta}.jms.BytesMessage.readBytes", trust: remote, at: 0 }
  - symbol:
      - "org.apache.kafka.clients.consumer.ConsumerRecord.{key,value,headers}"
      - "com.rabbitmq.client.{Delivery,GetResponse}.getBody"
      - org.eclipse.paho.client.mqttv3.MqttMessage.getPayload
      - org.apache.rocketmq.common.message.MessageExt.getBody
    trust: remote
  - { symbol: "{javax,jakarta}.mail.{Part,BodyPart,internet.MimeBodyPart}.getFileName", trust: remote }

entryPoints:
  - { extends: "com.rabbitmq.client.{Consumer,DefaultConsumer}", named: "^handleDelivery$", inputs: [3] }
  - { extends: org.apache.kafka.common.serialization.Deserializer, named: "^deserialize$", inputs: rest }

sinks:
  # The provider may limit the classes, in its own settings.
  - { symbol: "{javax,jakarta}.jms.ObjectMessage.getObject", class: deserialization, itself: remote, review: true }
  - { symbol: "{javax,jakarta}.mail.internet.MimeBodyPart.{saveFile,attachFile}", class: path }

propagators:
  - { symbol: "{javax,jakarta}.mail.internet.MimeUtility.decodeText", from: 0, as: decoded }

examples:
  - class: path
    flawed: |
      import javax.jms.TextMessage;
      class A {
        void run(TextMessage message) throws Exception {
          new java.io.File("/srv", message.getText()).delete();
        }
      }
    safe: |
      import javax.jms.TextMessage;
      class A {
        void run(TextMessage message) throws Exception {
          new java.io.File("/srv", "m" + message.getJMSTimestamp()).delete();
        }
      }
  - class: deserialization
    review: true
    flawed: |
      import jakarta.jms.*;
      class A {
        void run(Message message) throws Exception {
          Object order = ((ObjectMessage) message).getObject();
        }
      }
    safe: |
      import jakarta.jms.*;
      class A {
        void run(Message message) throws Exception {
          Object order = ((TextMessage) message).getText();
        }
      }
  - class: deserialization
    flawed: |
      import org.apache.kafka.common.serialization.Deserializer;
      import java.io.*;
      public class A implements Deserializer<Object> {
        public Object deserialize(String topic, byte[] data) {
          return new ObjectInputStream(new ByteArrayInputStream(data)).readObject();
        }
      }
    safe: |
      import org.apache.kafka.common.serialization.Deserializer;
      import java.io.*;
      public class A implements Deserializer<Object> {
        public Object deserialize(String topic, byte[] data) {
          return new String(data);
        }
      }
