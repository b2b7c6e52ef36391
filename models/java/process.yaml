version: 1
language: java
library: Runtime and ProcessBuilder

types:
  java.lang.Runtime: [java.lang.Runtime.getRuntime()]
  java.lang.ProcessBuilder:
    - "java.lang.ProcessBuilder.{command,directory,redirectErrorStream,redirectInput,redirectOutput,redirectError}()"
    - java.lang.ProcessBuilder.inheritIO()

names:
  java.lang.Runtime: [runtime]
  java.lang.ProcessBuilder: [processBuilder]

sinks:
  - { symbol: java.lang.Runtime.exec, class: command, argv: true }
  - { symbol: [java.lang.ProcessBuilder, java.lang.ProcessBuilder.command], class: command, at: arguments, argv: true }
  - { symbol: "java.lang.ProcessBuilder.command().{add,addAll}", class: command, review: true }
  # The whole of a variable, and so its name, may be chosen.
  - { symbol: java.lang.Runtime.exec, class: command, at: 1, review: true }
  - { symbol: "java.lang.ProcessBuilder.{redirectInput,redirectOutput,redirectError}", class: path }

examples:
  - class: command
    flawed: |
      class A {
        void run(HttpServletRequest request) throws Exception {
          new ProcessBuilder("sh", "-c", "ping " + request.getParameter("host")).start();
        }
      }
    safe: |
      class A {
        void run(HttpServletRequest request) throws Exception {
          new ProcessBuilder("ping", "--", request.getParameter("host")).start();
        }
      }
  - class: command
    flawed: |
      class A {
        void run(HttpServletRequest request) throws Exception {
          Runtime.getRuntime().exec("tail -n " + request.getParameter("n") + " app.log");
        }
      }
    safe: |
      class A {
        void run(HttpServletRequest request) throws Exception {
          Runtime.getRuntime().exec("tail -n " + Integer.parseInt(request.getParameter("n")) + " app.log");
        }
      }
  - class: path
    flawed: |
      import java.io.File;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new ProcessBuilder("date").redirectOutput(new File("/srv", request.getParameter("to")));
        }
      }
    safe: |
      import java.io.File;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new ProcessBuilder("date").redirectOutput(new File("/srv", "date.txt"));
        }
      }
