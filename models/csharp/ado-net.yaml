version: 1
language: csharp
library: ADO.NET and its providers

types:
  System.Data.IDbConnection:
    - System.Data.Common.DbConnection
    - "{System.Data.SqlClient.Sql,Microsoft.Data.SqlClient.Sql,System.Data.OleDb.OleDb,System.Data.Odbc.Odbc}Connection"
    - Npgsql.NpgsqlConnection
    - "{MySql.Data.MySqlClient.MySql,MySqlConnector.MySql,System.Data.SQLite.SQLite}Connection"
    - Microsoft.Data.Sqlite.SqliteConnection
    - "{Oracle.ManagedDataAccess.Client.Oracle,System.Data.OracleClient.Oracle}Connection"
    - FirebirdSql.Data.FirebirdClient.FbConnection
    - "*.GetDbConnection()"
  System.Data.IDbCommand:
    - System.Data.Common.DbCommand
    - "{System.Data.SqlClient.Sql,Microsoft.Data.SqlClient.Sql,System.Data.OleDb.OleDb,System.Data.Odbc.Odbc}Command"
    - Npgsql.NpgsqlCommand
    - "{MySql.Data.MySqlClient.MySql,MySqlConnector.MySql,System.Data.SQLite.SQLite}Command"
    - Microsoft.Data.Sqlite.SqliteCommand
    - "{Oracle.ManagedDataAccess.Client.Oracle,System.Data.OracleClient.Oracle}Command"
    - FirebirdSql.Data.FirebirdClient.FbCommand
    - "*.CreateCommand()"
  System.Data.IDataReader:
    - "System.Data.{IDataRecord,Common.DbDataReader}"
    - "{System.Data.SqlClient.Sql,Microsoft.Data.SqlClient.Sql,System.Data.OleDb.OleDb,System.Data.Odbc.Odbc}DataReader"
    - Npgsql.NpgsqlDataReader
    - "{MySql.Data.MySqlClient.MySql,MySqlConnector.MySql,System.Data.SQLite.SQLite}DataReader"
    - Microsoft.Data.Sqlite.SqliteDataReader
    - "{Oracle.ManagedDataAccess.Client.Oracle,System.Data.OracleClient.Oracle}DataReader"
    - FirebirdSql.Data.FirebirdClient.FbDataReader
    - "System.Data.IDbCommand.{ExecuteReader,ExecuteReaderAsync}()"
  System.Data.Common.DbDataAdapter:
    - "{System.Data.SqlClient.Sql,Microsoft.Data.SqlClient.Sql,System.Data.OleDb.OleDb}DataAdapter"
    - "{System.Data.Odbc.Odbc,Npgsql.Npgsql}DataAdapter"
    - "{MySql.Data.MySqlClient.MySql,MySqlConnector.MySql,System.Data.SQLite.SQLite}DataAdapter"
    - "{Oracle.ManagedDataAccess.Client.Oracle,System.Data.OracleClient.Oracle}DataAdapter"
    - FirebirdSql.Data.FirebirdClient.FbDataAdapter
  System.Data.Common.DbParameterCollection: [System.Data.IDbCommand.Parameters]

names:
  System.Data.IDbConnection: [connection, conn, _connection]

sources:
  - symbol:
      - "System.Data.IDataReader.{Item,GetString,GetValue,GetFieldValue,GetStream,GetTextReader}"
      - "System.Data.DataRow.{Item,Field,ItemArray}"
      - "System.Data.IDbCommand.{ExecuteScalar,ExecuteReader}{,Async}"
    trust: stored
  - { symbol: System.Data.Common.DbDataAdapter.Fill, trust: stored, at: 0 }

sinks:
  - symbol:
      - "{System.Data.SqlClient.Sql,Microsoft.Data.SqlClient.Sql,System.Data.OleDb.OleDb,System.Data.Odbc.Odbc}Command"
      - Npgsql.NpgsqlCommand
      - "{MySql.Data.MySqlClient.MySql,MySqlConnector.MySql,System.Data.SQLite.SQLite}Command"
      - Microsoft.Data.Sqlite.SqliteCommand
      - "{Oracle.ManagedDataAccess.Client.Oracle,System.Data.OracleClient.Oracle}Command"
      - FirebirdSql.Data.FirebirdClient.FbCommand
      - "{System.Data.SqlClient.Sql,Microsoft.Data.SqlClient.Sql,System.Data.OleDb.OleDb}DataAdapter"
      - "{System.Data.Odbc.Odbc,Npgsql.Npgsql}DataAdapter"
      - "{MySql.Data.MySqlClient.MySql,MySqlConnector.MySql,System.Data.SQLite.SQLite}DataAdapter"
      - "{Oracle.ManagedDataAccess.Client.Oracle,System.Data.OracleClient.Oracle}DataAdapter"
      - FirebirdSql.Data.FirebirdClient.FbDataAdapter
      - "Npgsql.{NpgsqlBatchCommand,NpgsqlDataSource.CreateCommand}"
    class: sql
    at: [0, cmdText, commandText]
  - { symbol: [System.Data.IDbCommand.CommandText, "*.CommandText"], class: sql, at: value }
  - symbol:
      - "MySql.Data.MySqlClient.MySqlHelper.Execute{NonQuery,Reader,Scalar,Dataset,DataRow}"
      - "Microsoft.ApplicationBlocks.Data.SqlHelper.Execute{NonQuery,Reader,Scalar,Dataset,DataRow}"
    class: sql
    at: [1, 2]
    needsText: true
  - { symbol: "*.GetSqlStringCommand", class: sql }
  - symbol:
      - "*.{ExecuteNonQuery,ExecuteReader,ExecuteScalar,ExecuteDataSet,ExecuteDataTable,ExecuteQuery,ExecuteCommand}"
      - "*.ExecuteSql"
    class: sql
    at: [0, 1]
    needsText: true

sanitisers:
  - symbol:
      - "{MySql.Data.MySqlClient,MySqlConnector}.MySqlHelper.EscapeString"
      - System.Data.Common.DbCommandBuilder.QuoteIdentifier
      - "{System,Microsoft}.Data.SqlClient.SqlCommandBuilder.QuoteIdentifier"
    classes: [sql]
  # A bound value does not become part of the statement.
  - symbol:
      - "System.Data.Common.DbParameterCollection.{Add,AddWithValue,AddRange}"
      - "*.AddWithValue"
      - "{System.Data.SqlClient.Sql,Microsoft.Data.SqlClient.Sql,System.Data.OleDb.OleDb}Parameter"
      - "{System.Data.Odbc.Odbc,Npgsql.Npgsql}Parameter"
      - "{MySql.Data.MySqlClient.MySql,MySqlConnector.MySql,System.Data.SQLite.SQLite}Parameter"
      - Microsoft.Data.Sqlite.SqliteParameter
      - "{Oracle.ManagedDataAccess.Client.Oracle,System.Data.OracleClient.Oracle}Parameter"
      - FirebirdSql.Data.FirebirdClient.FbParameter
    classes: all
  - symbol:
      - "System.Data.IDataReader.{GetInt16,GetInt32,GetInt64,GetDecimal,GetDouble,GetBoolean,GetGuid,GetDateTime}"
      - System.Data.IDataReader.GetOrdinal
    classes: all

stores:
  - {
      symbol: ["System.Data.Common.DbParameterCollection.{Add,AddWithValue}", "*.AddWithValue"],
      sql: receiver/receiver/0,
      key: 0,
      values: 1,
    }

examples:
  - class: sql
    flawed: |
      using Microsoft.Data.SqlClient;
      class A {
        void Run(HttpRequest request, SqlConnection db) {
          new SqlCommand("SELECT * FROM t WHERE a = '" + request.Query["a"] + "'", db);
        }
      }
    safe: |
      using Microsoft.Data.SqlClient;
      class A {
        void Run(HttpRequest request, SqlConnection db) {
          new SqlCommand("SELECT * FROM t WHERE a = @a", db).Parameters.AddWithValue("a", request.Query["a"]);
        }
      }
  - class: sql
    flawed: |
      using System.Data;
      class A {
        void Run(HttpRequest request, IDbConnection db) {
          var command = db.CreateCommand();
          command.CommandText = "SELECT * FROM t LIMIT " + request.Query["n"];
        }
      }
    safe: |
      using System.Data;
      class A {
        void Run(HttpRequest request, IDbConnection db) {
          var command = db.CreateCommand();
          command.CommandText = "SELECT * FROM t LIMIT " + int.Parse(request.Query["n"]);
        }
      }
  - class: command
    review: true
    flawed: |
      using System.Data;
      using System.Diagnostics;
      class A {
        void Run(IDataReader row) {
          Process.Start("sh", "-c \"stop " + row["name"] + "\"");
        }
      }
    safe: |
      using System.Data;
      using System.Diagnostics;
      class A {
        void Run(IDataReader row) {
          Process.Start("sh", "-c \"stop " + row.GetInt32(0) + "\"");
        }
      }
