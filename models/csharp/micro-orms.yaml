version: 1
language: csharp
library: NPoco, PetaPoco, OrmLite, SqlKata, SqlSugar, FreeSql and sqlite-net

types:
  NPoco.IDatabase: [NPoco.Database, "PetaPoco.{Database,IDatabase}"]
  NPoco.Sql: [PetaPoco.Sql, NPoco.Sql.Builder, "NPoco.Sql.{Append,Select,From,Where,OrderBy,GroupBy}()"]
  SqlSugar.IAdo: ["SqlSugar.{SqlSugarClient,SqlSugarScope,ISqlSugarClient}.Ado", IFreeSql.Ado]
  SqlSugar.ISugarQueryable:
    - "SqlSugar.{SqlSugarClient,SqlSugarScope,ISqlSugarClient}.Queryable()"
    - "SqlSugar.ISugarQueryable.{Where,WhereIF,OrderBy,OrderByIF}()"

sinks:
  - symbol:
      - "NPoco.IDatabase.{Execute,ExecuteScalar,Query,Fetch,Single,SingleOrDefault,First,FirstOrDefault}{,Async}"
      - NPoco.Sql
      - "NPoco.Sql.{Append,Select,From,Where,OrderBy,GroupBy}"
    class: sql
    unless: { 0: "^function" }
  - { symbol: "NPoco.IDatabase.Page{,Async}", class: sql, at: 2 }
  - symbol:
      - "*.{WhereRaw,OrWhereRaw,SelectRaw,FromRaw,OrderByRaw,GroupByRaw,HavingRaw,UnsafeWhere,UnsafeAnd,UnsafeOr}"
      - "*.{UnsafeSelect,UnsafeFrom,UnsafeOrderBy,SqlQueryable}"
      - "System.Data.IDbConnection.{SqlList,SqlScalar,SqlColumn,ExecuteSql}{,Async}"
    class: sql
  - symbol:
      - "SqlSugar.IAdo.{SqlQuery,SqlQuerySingle,GetDataTable,GetScalar,GetString,GetInt,ExecuteCommand,Query}{,Async}"
      - "SqlSugar.IAdo.ExecuteNonQuery{,Async}"
      - "SQLite.{SQLiteConnection,SQLiteAsyncConnection}.{Query,Execute,ExecuteScalar}{,Async}"
    class: sql
  - { symbol: "SqlSugar.ISugarQueryable.{Where,OrderBy,GroupBy,Having}", class: sql, unless: { 0: "^function" } }
  - { symbol: "SqlSugar.ISugarQueryable.{WhereIF,OrderByIF}", class: sql, at: 1, unless: { 1: "^function" } }

examples:
  - class: sql
    flawed: |
      using NPoco;
      class A {
        void Run(HttpRequest request, IDatabase db) {
          db.Fetch<Note>("WHERE title = '" + request.Query["t"] + "'");
        }
      }
    safe: |
      using NPoco;
      class A {
        void Run(HttpRequest request, IDatabase db) {
          db.Fetch<Note>("WHERE title = @0", request.Query["t"]);
        }
      }
