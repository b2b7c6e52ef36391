version: 1
language: java
library: gRPC, JAX-WS, Dubbo and AWS Lambda

entryPoints:
  - parameters: '^(final )?[\w.]+ \w+, (final )?(io\.grpc\.stub\.)?StreamObserver<'
    annotated: java.lang.Override
    inputs: [0]
  - { annotated: "{javax,jakarta}.jws.WebMethod", inputs: all }
  - annotated: java.lang.Override
    classAnnotated: ["{javax,jakarta}.jws.WebService", org.apache.dubbo.config.annotation.DubboService]
    inputs: all
  - extends: "com.amazonaws.services.lambda.runtime.{RequestHandler,RequestStreamHandler}"
    named: "^handleRequest$"
    inputs: [0]
  - extends: com.google.gwt.user.server.rpc.RemoteServiceServlet
    inputs: all
    except: '\bServlet\w+\s+\w+$|HttpServlet'

examples:
  - class: command
    flawed: |
      import io.grpc.stub.StreamObserver;
      class A extends JobsGrpc.JobsImplBase {
        @Override public void stop(StopOrder order, StreamObserver<Reply> replies) {
          new ProcessBuilder("sh", "-c", "stop " + order.getName()).start();
        }
      }
    safe: |
      import io.grpc.stub.StreamObserver;
      class A extends JobsGrpc.JobsImplBase {
        @Override public void stop(StopOrder order, StreamObserver<Reply> replies) {
          new ProcessBuilder("stop", "--", order.getName()).start();
        }
      }
  - class: path
    flawed: |
      import javax.jws.*;
      @WebService public class A {
        @WebMethod public void drop(String name) { new java.io.File("/srv", name).delete(); }
      }
    safe: |
      import javax.jws.*;
      @WebService public class A {
        @WebMethod public void drop(long id) { new java.io.File("/srv", "n" + id).delete(); }
      }
