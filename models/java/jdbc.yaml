version: 1
language: java
library: JDBC

types:
  java.sql.Connection: [java.sql.DriverManager.getConnection(), javax.sql.DataSource.getConnection()]
  java.sql.Statement: [java.sql.Connection.createStatement(), "*.createStatement()", java.sql.PreparedStatement]
  java.sql.PreparedStatement: [java.sql.CallableStatement, "java.sql.Connection.{prepareStatement,prepareCall}()"]
  java.sql.ResultSet:
    - "java.sql.Statement.{executeQuery,getResultSet}()"
    - "*.executeQuery()"
    - "javax.sql.{RowSet,rowset.CachedRowSet}"

names:
  java.sql.Connection: [connection, conn, con]
  java.sql.Statement: [statement, stmt]
  java.sql.ResultSet: [rs, resultSet]
  javax.sql.DataSource: [dataSource]

sources:
  - symbol:
      - "java.sql.ResultSet.{getString,getNString,getObject,getBytes,getBlob,getClob,getBinaryStream}"
      - "java.sql.ResultSet.{getCharacterStream,getAsciiStream}"
    trust: stored

sinks:
  - symbol:
      - "java.sql.Statement.{execute,executeQuery,executeUpdate,executeLargeUpdate,addBatch}"
      - "java.sql.Connection.{prepareStatement,prepareCall}"
      - javax.sql.RowSet.setCommand
    class: sql
  - { symbol: "*.{executeQuery,executeUpdate,executeLargeUpdate,prepareStatement,prepareCall}", class: sql }
  - { symbol: "*.{execute,addBatch,query,update,executeSql,executeSQL}", class: sql, needsText: true }

propagators:
  - { symbol: "java.sql.{Blob,Clob}.{getBytes,getBinaryStream,getSubString,getCharacterStream}", from: receiver }

sanitisers:
  - symbol:
      - "java.sql.Statement.{enquoteLiteral,enquoteNCharLiteral,enquoteIdentifier}"
      - "org.postgresql.PGConnection.{escapeLiteral,escapeIdentifier}"
    classes: [sql]
  - symbol:
      - "java.sql.ResultSet.{getInt,getLong,getShort,getDouble,getFloat,getBoolean,getBigDecimal,getDate,getTime}"
      - "java.sql.ResultSet.{getTimestamp,next}"
      - "java.sql.{Date,Time,Timestamp}.valueOf"
    classes: all
  # A bound value does not become part of the statement.
  - symbol:
      - "java.sql.PreparedStatement.{setString,setNString,setObject,setBytes,setArray,setBinaryStream}"
      - java.sql.PreparedStatement.setCharacterStream
    classes: all

guards:
  - { symbol: java.sql.Statement.isSimpleIdentifier, test: plain, subject: 0 }

stores:
  - symbol: "java.sql.PreparedStatement.{setString,setNString,setObject}"
    sql: receiver/0
    key: 0
    values: 1

examples:
  - class: sql
    flawed: |
      import java.sql.*;
      class A {
        void run(HttpServletRequest request, Connection db) throws Exception {
          db.createStatement().execute("SELECT * FROM t WHERE a = '" + request.getParameter("a") + "'");
        }
      }
    safe: |
      import java.sql.*;
      class A {
        void run(HttpServletRequest request, Connection db) throws Exception {
          db.prepareStatement("SELECT * FROM t WHERE a = ?").setString(1, request.getParameter("a"));
        }
      }
  - class: sql
    flawed: |
      class A {
        void run(HttpServletRequest request) throws Exception {
          store.execute("DELETE FROM t WHERE a = " + request.getParameter("a"));
        }
      }
    safe: |
      class A {
        void run(HttpServletRequest request) throws Exception {
          store.execute("Hello, " + request.getParameter("a"));
        }
      }
  - class: xss
    review: true
    flawed: |
      import java.sql.ResultSet;
      class A {
        void run(ResultSet row, HttpServletResponse response) throws Exception {
          response.getWriter().print(row.getString("title"));
        }
      }
    safe: |
      import java.sql.ResultSet;
      class A {
        void run(ResultSet row, HttpServletResponse response) throws Exception {
          response.getWriter().print(row.getInt("id"));
        }
      }
