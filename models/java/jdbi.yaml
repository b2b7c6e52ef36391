version: 1
language: java
library: Jdbi and Sql2o

types:
  org.jdbi.v3.core.Handle: [org.skife.jdbi.v2.Handle, org.jdbi.v3.core.Jdbi.open()]
  org.jdbi.v3.core.statement.SqlStatement:
    - "org.jdbi.v3.core.statement.{Query,Update}"
    - "org.jdbi.v3.core.Handle.{createQuery,createUpdate,select,prepareBatch}()"
    - "org.jdbi.v3.core.statement.SqlStatement.{bind,bindBean,bindList,bindMap,define}()"
  org.sql2o.Connection: ["org.sql2o.Sql2o.{open,beginTransaction}()"]

entryPoints:
  - passedTo: "org.jdbi.v3.core.Jdbi.{withHandle,useHandle,inTransaction,useTransaction}"
    types: [org.jdbi.v3.core.Handle]

sinks:
  - symbol:
      - "org.jdbi.v3.core.Handle.{createQuery,createUpdate,createCall,createScript,createStatement,prepareBatch,select}"
      - org.jdbi.v3.core.Handle.execute
      - "org.sql2o.{Connection,Sql2o}.createQuery"
    class: sql
  - { symbol: "org.jdbi.v3.core.statement.SqlStatement.{define,defineList}", class: sql, at: rest }

propagators:
  - { symbol: "org.jdbi.v3.core.statement.SqlStatement.{bind,bindBean,bindList,bindMap}", from: receiver }

examples:
  - class: sql
    flawed: |
      import org.jdbi.v3.core.Jdbi;
      class A {
        void run(HttpServletRequest request, Jdbi db) throws Exception {
          String a = request.getParameter("a");
          db.useHandle(h -> h.createUpdate("DELETE FROM t WHERE a = <a>").define("a", a).execute());
        }
      }
    safe: |
      import org.jdbi.v3.core.Jdbi;
      class A {
        void run(HttpServletRequest request, Jdbi db) throws Exception {
          String a = request.getParameter("a");
          db.useHandle(h -> h.createUpdate("DELETE FROM t WHERE a = :a").bind("a", a).execute());
        }
      }
