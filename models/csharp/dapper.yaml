version: 1
language: csharp
library: Dapper

sources:
  - symbol: "System.Data.IDbConnection.{Query,QueryFirst,QueryFirstOrDefault,QuerySingle,QuerySingleOrDefault}{,Async}"
    trust: stored

sinks:
  - symbol:
      - "System.Data.IDbConnection.{Query,QueryFirst,QueryFirstOrDefault,QuerySingle,QuerySingleOrDefault}{,Async}"
      - "System.Data.IDbConnection.{QueryMultiple,Execute,ExecuteScalar,ExecuteReader}{,Async}"
      - Dapper.CommandDefinition
    class: sql
    at: [0, sql, commandText]
  - symbol:
      - "Dapper.SqlMapper.{Query,QueryFirst,QueryFirstOrDefault,QuerySingle,QuerySingleOrDefault,QueryMultiple}{,Async}"
      - "Dapper.SqlMapper.{Execute,ExecuteScalar}{,Async}"
    class: sql
    at: 1
  - symbol:
      - "*.{QueryFirst,QueryFirstOrDefault,QuerySingle,QuerySingleOrDefault,QueryMultiple,Query,Execute}{,Async}"
      - "*.ExecuteScalarAsync"
    class: sql
    at: [0, sql]
    needsText: true
  - symbol: "Dapper.SqlBuilder.{Where,OrWhere,OrderBy,GroupBy,Having,Select,Join,InnerJoin,LeftJoin,Set,AddTemplate}"
    class: sql

sanitisers:
  - { symbol: [Dapper.DynamicParameters, "Dapper.DynamicParameters.{Add,AddDynamicParams}"], classes: all }

stores:
  - { symbol: "System.Data.IDbConnection.{Insert,Update}{,Async}", record: 0 }

examples:
  - class: sql
    flawed: |
      using Dapper;
      using System.Data;
      class A {
        void Run(HttpRequest request, IDbConnection db) {
          db.QueryAsync<Note>($"SELECT * FROM t WHERE a = '{request.Query["a"]}'");
        }
      }
    safe: |
      using Dapper;
      using System.Data;
      class A {
        void Run(HttpRequest request, IDbConnection db) {
          db.QueryAsync<Note>("SELECT * FROM t WHERE a = @a", new { a = request.Query["a"] });
        }
      }
