version: 1
language: java
library: SLF4J, Log4j, Commons Logging and java.util.logging

types:
  org.slf4j.Logger:
    - org.slf4j.LoggerFactory.getLogger()
    - org.apache.log4j.Logger
    - org.apache.logging.log4j.Logger
    - org.apache.commons.logging.Log
    - java.util.logging.Logger

names:
  org.slf4j.Logger: [log, logger, LOG, LOGGER]

sanitisers:
  - symbol: "org.slf4j.Logger.{trace,debug,info,warn,warning,error,fatal,severe,fine,finer,finest,log}"
    classes: all

examples:
  - class: command
    flawed: |
      import org.slf4j.Logger;
      class A {
        void run(HttpServletRequest request, Logger log) throws Exception {
          Runtime.getRuntime().exec(request.getParameter("job"));
        }
      }
    safe: |
      import org.slf4j.Logger;
      class A {
        void run(HttpServletRequest request, Logger log) throws Exception {
          log.info("DELETE FROM jobs WHERE name = " + request.getParameter("job"));
        }
      }
