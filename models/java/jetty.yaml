version: 1
language: java
library: Jetty

types:
  javax.servlet.http.HttpServletRequest: [org.eclipse.jetty.server.Request]

sources:
  - symbol:
      - "org.eclipse.jetty.server.Request.{getHttpURI,getPathInContext,extractQueryParameters,getParameters}"
      - org.eclipse.jetty.server.Request.asInputStream
    trust: remote

entryPoints:
  - extends: "org.eclipse.jetty.server.handler.{AbstractHandler,HandlerWrapper}"
    named: "^handle$"
    parameters: "^(final )?String "
    inputs: [0]
  - annotated: org.eclipse.jetty.websocket.api.annotations.OnWebSocketMessage
    inputs: all
    except: '\bSession\s+\w+$'
  - extends: "org.eclipse.jetty.websocket.api.{WebSocketListener,WebSocketAdapter}"
    named: "^onWebSocket(Text|Binary)$"
    inputs: [0]

propagators:
  - { symbol: "org.eclipse.jetty.util.URIUtil.{canonicalPath,normalizePath}", from: 0, as: normalised }
  - { symbol: org.eclipse.jetty.util.URIUtil.addPaths, from: [0, 1], as: joined }
  - { symbol: org.eclipse.jetty.util.URIUtil.decodePath, from: 0, as: decoded }

sanitisers:
  - { symbol: org.eclipse.jetty.util.StringUtil.sanitizeXmlString, classes: [xss] }

examples:
  - class: path
    flawed: |
      import org.eclipse.jetty.server.Request;
      import org.eclipse.jetty.server.handler.AbstractHandler;
      class A extends AbstractHandler {
        public void handle(String target, Request base, HttpServletRequest q, HttpServletResponse r) {
          new java.io.File("/srv" + target).delete();
        }
      }
    safe: |
      import org.eclipse.jetty.server.Request;
      import org.eclipse.jetty.server.handler.AbstractHandler;
      class A extends AbstractHandler {
        public void handle(String target, Request base, HttpServletRequest q, HttpServletResponse r) {
          new java.io.File("/srv/" + target.hashCode()).delete();
        }
      }
