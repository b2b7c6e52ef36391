version: 1
language: java
library: Jakarta WebSocket and Java-WebSocket

sources:
  - symbol:
      - "{javax,jakarta}.websocket.Session.{getRequestParameterMap,getPathParameters,getQueryString,getRequestURI}"
      - "{javax,jakarta}.websocket.server.HandshakeRequest.{getHeaders,getParameterMap,getQueryString}"
    trust: remote

entryPoints:
  - { annotated: "{javax,jakarta}.websocket.OnMessage", inputs: all, except: '\bSession\s+\w+$' }
  - { parameterAnnotated: "{javax,jakarta}.websocket.server.PathParam", inputs: all }
  - extends:
      - "{javax,jakarta}.websocket.MessageHandler.{Whole,Partial}"
      - "{javax,jakarta}.websocket.Decoder.{Text,Binary,TextStream,BinaryStream}"
      - "org.java_websocket.{server.WebSocketServer,client.WebSocketClient}"
    named: "^(onMessage|decode)$"
    inputs: all
    except: '\bWebSocket\s+\w+$'

harmless: ["{javax,jakarta}.websocket.server.{ServerEndpoint,ServerEndpointConfig}"]

examples:
  - class: command
    flawed: |
      import jakarta.websocket.*;
      public class A {
        @OnMessage public void take(String text, Session session) throws Exception {
          Runtime.getRuntime().exec("tail " + text);
        }
      }
    safe: |
      import jakarta.websocket.*;
      public class A {
        @OnMessage public void take(String text, Session session) throws Exception {
          Runtime.getRuntime().exec("tail " + session.getId());
        }
      }
