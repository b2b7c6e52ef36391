version: 1
language: php
library: PDO, mysqli, mysql, PostgreSQL, SQLite, ODBC, SQL Server and Oracle
types:
  PDOStatement: ["PDO.{query,prepare}()"]
  mysqli: [mysqli_connect(), mysqli_init()]
  mysqli_stmt: [mysqli.prepare(), mysqli_prepare()]
  mysqli_result: ["mysqli.{query,execute_query}()", mysqli_query(), mysqli_stmt.get_result()]
  SQLite3Stmt: [SQLite3.prepare()]
  SQLite3Result: [SQLite3.query(), SQLite3Stmt.execute()]
names:
  PDO: [$pdo, pdo, $dbh, dbh]
  PDOStatement: [$stmt, $sth, $statement]
  mysqli: [$mysqli, mysqli]
sources:
  - symbol:
      - "PDOStatement.{fetch,fetchAll,fetchColumn,fetchObject}"
      - "{PDO.query,SQLite3.querySingle,SQLite3Result.fetchArray}"
      - "mysqli_result.fetch_{assoc,array,row,object,all,column}"
      - "{mysql,mysqli,pg,mssql,sqlite,sqlsrv,oci,odbc,ibase,db2}_fetch_{assoc,array,row,object,all}"
      - "{mysql_result,pg_fetch_result,pg_result,mssql_result,odbc_result}"
      - "*.{fetch_assoc,fetch_array,fetch_row,fetch_object,fetch_all,fetchAll,fetchArray,fetchColumn,fetchObject}"
    trust: stored
  - { symbol: mysqli_stmt.bind_result, trust: stored, at: 0 }
sinks:
  - symbol:
      - "PDO.{query,exec,prepare}"
      - "mysqli.{query,real_query,multi_query,prepare,execute_query}"
      - "SQLite3.{query,querySingle,exec,prepare}"
      - "{mysql_query,mysql_unbuffered_query,mssql_query}"
    class: sql
  - symbol:
      - "mysqli_{query,real_query,multi_query,prepare,execute_query,stmt_prepare}"
      - "{mysql_db_query,pg_send_query,sqlsrv_query,sqlsrv_prepare,oci_parse,odbc_exec,odbc_prepare,db2_exec,db2_prepare}"
    class: sql
    at: 1
  # The connection comes first, and may be left out.
  - { symbol: [pg_query, pg_exec, pg_prepare, ibase_query], class: sql, at: last }
  - { symbol: pg_query_params, class: sql, at: 1, when: { 2: . } }
  - { symbol: pg_query_params, class: sql, at: 0, unless: { 2: . } }
  - { symbol: "sqlite_{query,exec,array_query,single_query,unbuffered_query}", class: sql, at: [0, 1] }
  - { symbol: "*.{query,Query,exec,execute,prepare,multi_query,rawQuery,sql_query}", class: sql, needsText: true }
sanitisers:
  # These escape quotes, and add none.
  - symbol:
      - "{mysql,mysqli}_{real_escape_string,escape_string}"
      - "{pg_escape_string,sqlite_escape_string,db2_escape_string,SQLite3.escapeString}"
      - "mysqli.{real_escape_string,escape_string}"
      - "*.{real_escape_string,escape_string,escapeString,sql_escape}"
    classes: sql
    without: '''"'
  - { symbol: "*.escape", classes: sql, without: '''"', when: { call: 'db\w*\.escape\(' } }
  - { symbol: [PDO.quote, "*.quote", "pg_escape_{literal,identifier,bytea}"], classes: sql }
  - symbol:
      - "{mysql,mysqli,pg,mssql}_{num_rows,affected_rows,insert_id,num_fields,errno}"
      # A connection holds nothing of its settings that a page or a query gets.
      - "{PDO,mysqli,SQLite3,mysqli_connect,mysql_connect,mysql_pconnect,pg_connect,oci_connect,odbc_connect}"
      - "{PDO.lastInsertId,PDOStatement.rowCount,SQLite3.lastInsertRowID,mysqli.insert_id,mysqli_result.num_rows}"
    classes: all
stores:
  - symbol: ["{PDO,mysqli,SQLite3}.{query,exec,prepare}", mysql_query, mssql_query, "*.{query,exec,execute,prepare}"]
    sql: 0
  - { symbol: ["mysqli_{query,real_query,multi_query,prepare}", sqlsrv_query], sql: 1 }
  - { symbol: [pg_query, pg_exec], sql: last }
  - { symbol: pg_query_params, sql: 1, values: 2 }
  - { symbol: mysqli.execute_query, sql: 0, values: 1 }
  - { symbol: ["{PDOStatement,mysqli_stmt}.execute"], sql: receiver/0, values: 0 }
  - { symbol: [mysqli_stmt.bind_param, "*.bind_param"], sql: receiver/0, values: rest }
  - { symbol: [pg_insert, pg_update], table: 1, record: 2 }
examples:
  - class: sql
    flawed: |
      <?php
      $db = new PDO('sqlite:shop.db');
      $db->query("select * from orders where id = {$_GET['id']}");
    safe: |
      <?php
      $db = new PDO('sqlite:shop.db');
      $db->prepare('select * from orders where id = ?')->execute([$_GET['id']]);
  - class: sql
    review: true
    flawed: |
      <?php
      $id = mysqli_real_escape_string($link, $_GET['id']);
      mysqli_query($link, "select * from orders where id = $id");
    safe: |
      <?php
      $id = mysqli_real_escape_string($link, $_GET['id']);
      mysqli_query($link, "select * from orders where id = '$id'");
  - class: xss
    files:
      save.php: |
        <?php $pdo->prepare('insert into notes (body) values (?)')->execute([$_POST['body']]);
    flawed: |
      <?php foreach ($pdo->query('select body from notes')->fetchAll() as $note) echo $note['body'];
    safe: |
      <?php foreach ($pdo->query('select body from notes')->fetchAll() as $note) echo htmlspecialchars($note['body']);
