version: 1
language: java
library: Ebean, Nutz, MyBatis-Flex and InfluxDB

types:
  io.ebean.Database: ["io.ebean.{DB,Ebean,EbeanServer}", com.avaje.ebean.Ebean]

sinks:
  - symbol:
      - "io.ebean.Database.{sqlQuery,sqlUpdate,createSqlQuery,createSqlUpdate}"
      - "{io.ebean,com.avaje.ebean}.RawSqlBuilder.{parse,unparsed}"
      - io.ebean.ExpressionList.raw
      - "org.nutz.dao.{Sqls.create,Sqls.queryRecord,Sqls.queryEntity,Cnd.wrap,util.cri.Static}"
      - "com.mybatisflex.core.row.Db.{selectListBySql,selectOneBySql,updateBySql,deleteBySql,insertBySql}"
      - org.influxdb.dto.Query
    class: sql
  - { symbol: "io.ebean.Database.{findNative,findDto}", class: sql, at: 1 }

examples:
  - class: sql
    flawed: |
      import io.ebean.DB;
      class App {
        void find(javax.servlet.http.HttpServletRequest request) {
          DB.sqlQuery("select * from parts where name = '" + request.getParameter("name") + "'").findList();
        }
      }
    safe: |
      import io.ebean.DB;
      class App {
        void find(javax.servlet.http.HttpServletRequest request) {
          DB.sqlQuery("select * from parts where name = ?").setParameter(request.getParameter("name")).findList();
        }
      }
