version: 1
language: python
library: DB-API drivers, asyncpg, DuckDB and warehouses
types:
  dbapi.Connection:
    - "{sqlite3,aiosqlite,psycopg2,psycopg,pymysql,MySQLdb,mysql.connector,aiomysql,aiopg,mariadb,pg8000}.connect()"
    - "{pyodbc,pymssql,cx_Oracle,oracledb,snowflake.connector,trino.dbapi,pyhive.hive,duckdb}.connect()"
    - "{sqlite3,aiosqlite,psycopg,pymysql,asyncpg}.Connection"
    - "psycopg.{AsyncConnection,Connection.connect(),AsyncConnection.connect()}"
    - "{duckdb.DuckDBPyConnection,databases.Database,asyncpg.Pool}"
    - "asyncpg.{connect(),create_pool(),create_pool().acquire(),Pool.acquire()}"
  dbapi.Cursor:
    - "*.cursor()"
    - "dbapi.Connection.{cursor,execute}()"
    - dbapi.Cursor.execute()
    - "{sqlite3,psycopg}.Cursor"
names:
  dbapi.Cursor: [cursor, cur, curs, cr, _cursor]
  dbapi.Connection: [conn, connection, con, db_conn, _conn]
sources:
  - symbol:
      - "dbapi.Cursor.{fetchone,fetchall,fetchmany}"
      - "dbapi.Connection.{fetch,fetchrow,fetchval,fetch_all,fetch_one}"
      - "*.{fetchone,fetchall,fetchmany,fetchrow,fetchval}"
    trust: stored
sinks:
  - symbol:
      - "dbapi.Cursor.{execute,executemany,executescript,callproc,copy,copy_expert}"
      - "dbapi.Connection.{execute,executemany,executescript,execute_fetchall,fetchrow,fetchval,fetch_all,fetch_one}"
      - "*.{executemany,executescript,execute_sql,copy_expert,fetchrow,fetchval}"
      - "duckdb.{sql,query,execute}"
      - "{clickhouse_driver.Client.execute,google.cloud.bigquery.Client.query}"
      - "clickhouse_connect.get_client().{query,command,query_df}"
    class: sql
    at: [0, sql, query, operation, statement]
  - symbol:
      - "*.{execute,query,sql,fetch,fetch_all,fetch_one,execute_query,run_query,prepare}"
      - "dbapi.Connection.{query,sql,fetch,prepare}"
    class: sql
    at: [0, sql, query]
    needsText: true
  - { symbol: "psycopg2.extras.{execute_values,execute_batch}", class: sql, at: 1 }
  - { symbol: ["{psycopg2,psycopg}.sql.SQL", psycopg2.extensions.AsIs], class: sql }
propagators:
  - { symbol: [dbapi.Cursor.mogrify, "*.mogrify"], from: 0 }
  - { symbol: sqlparse.format, from: 0 }
sanitisers:
  - symbol:
      - "{psycopg2,psycopg}.sql.{Identifier,Literal,Placeholder,SQL.format,SQL.join}"
      - "psycopg2.extensions.{quote_ident,adapt,QuotedString}"
      - "dbapi.Connection.{escape,escape_string,literal}"
      - "*.{escape_string,quote_identifier,quote_name,quote_ident}"
    classes: [sql]
stores:
  - { symbol: "dbapi.{Cursor,Connection}.{execute,executemany}", sql: 0, values: rest }
examples:
  - class: sql
    flawed: |
      import sqlite3
      sqlite3.connect("a").cursor().execute(request.args["q"])
    safe: |
      import sqlite3
      sqlite3.connect("a").cursor().execute("select * from part where name = ?", [request.args["q"]])
  - class: sql
    flawed: |
      from psycopg2 import sql
      store.execute(sql.SQL("select * from " + request.args["table"]))
    safe: |
      from psycopg2 import sql
      cursor.execute(sql.SQL("select * from {}").format(sql.Identifier(request.args["table"])))
  - class: sql
    flawed: store.fetch(f"select * from part where name = '{request.args['q']}'")
    safe: store.fetch(request.args["q"])
