version: 1
language: java
library: Commons DbUtils

sinks:
  - symbol: "org.apache.commons.dbutils.{QueryRunner,AsyncQueryRunner}.{query,update,insert,execute,batch,insertBatch}"
    class: sql
  # After a connection, the SQL comes second.
  - symbol: "org.apache.commons.dbutils.{QueryRunner,AsyncQueryRunner}.{query,update,insert,execute,batch,insertBatch}"
    class: sql
    at: 1
    needsText: true

examples:
  - class: sql
    flawed: |
      import org.apache.commons.dbutils.QueryRunner;
      class A {
        void run(HttpServletRequest request, QueryRunner runner, java.sql.Connection db) throws Exception {
          runner.update(db, "DELETE FROM t WHERE a = " + request.getParameter("a"));
        }
      }
    safe: |
      import org.apache.commons.dbutils.QueryRunner;
      class A {
        void run(HttpServletRequest request, QueryRunner runner, java.sql.Connection db) throws Exception {
          runner.update(db, "DELETE FROM t WHERE a = ?", request.getParameter("a"));
        }
      }
