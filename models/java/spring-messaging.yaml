version: 1
language: java
library: Spring's messaging and WebSocket

types:
  org.springframework.web.socket.WebSocketMessage: ["org.springframework.web.socket.{TextMessage,BinaryMessage}"]

sources:
  - symbol:
      - "org.springframework.web.socket.WebSocketMessage.{getPayload,asBytes}"
      - "org.springframework.web.reactive.socket.WebSocketMessage.{getPayload,getPayloadAsText}"
      - "org.springframework.web.socket.WebSocketSession.{getUri,getHandshakeHeaders}"
    trust: remote
  - symbol:
      - "org.springframework.messaging.Message.{getPayload,getHeaders}"
      - org.springframework.amqp.core.Message.getBody
    trust: remote

entryPoints:
  - annotated:
      - org.springframework.messaging.handler.annotation.MessageMapping
      - org.springframework.messaging.simp.annotation.SubscribeMapping
      - org.springframework.jms.annotation.JmsListener
      - "org.springframework.kafka.annotation.{KafkaListener,KafkaHandler}"
      - "org.springframework.amqp.rabbit.annotation.{RabbitListener,RabbitHandler}"
      - org.springframework.cloud.stream.annotation.StreamListener
      - io.awspring.cloud.sqs.annotation.SqsListener
    inputs: all
    except: '\b(Principal|Session|Channel|Acknowledgment|\w*HeaderAccessor)\s+\w+$'

sanitisers:
  - { symbol: "org.springframework.messaging.Message.getHeaders().{getId,getTimestamp}", classes: all }
examples:
  - class: command
    flawed: |
      import org.springframework.kafka.annotation.KafkaListener;
      class A {
        @KafkaListener(topics = "jobs") void take(String job) throws Exception {
          new ProcessBuilder("sh", "-c", "start " + job).start();
        }
      }
    safe: |
      import org.springframework.kafka.annotation.KafkaListener;
      class A {
        @KafkaListener(topics = "jobs") void take(String job) throws Exception {
          new ProcessBuilder("start", "--", job).start();
        }
      }
