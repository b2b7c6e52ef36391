version: 1
language: java
library: Commons Exec and zt-exec

types:
  org.apache.commons.exec.CommandLine: ["org.apache.commons.exec.CommandLine.{parse,addArgument,addArguments}()"]

sinks:
  - symbol:
      - org.apache.commons.exec.CommandLine
      - org.apache.commons.exec.CommandLine.parse
      - org.zeroturnaround.exec.ProcessExecutor.commandSplit
    class: command
  - symbol: "org.apache.commons.exec.CommandLine.{addArgument,addArguments}"
    class: command
    when: { receiver: '"(-[a-z]*c|/[ck]|-Command)"' }
  - symbol: "org.apache.commons.exec.CommandLine.{addArgument,addArguments}"
    class: command
    review: true
    unless: { receiver: '"(--|-[a-z]*c|/[ck]|-Command)"' }
  - symbol: [org.zeroturnaround.exec.ProcessExecutor, org.zeroturnaround.exec.ProcessExecutor.command]
    class: command
    at: arguments
    argv: true

examples:
  - class: command
    flawed: |
      import org.apache.commons.exec.CommandLine;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new CommandLine("sh").addArgument("-c").addArgument("ping " + request.getParameter("host"));
        }
      }
    safe: |
      import org.apache.commons.exec.CommandLine;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new CommandLine("ping").addArgument("--").addArgument(request.getParameter("host"));
        }
      }
