version: 1
language: csharp
library: Entity Framework Core and 6

types:
  System.Data.Entity.Database: [System.Data.Entity.DbContext.Database, "*.Database"]

sources:
  - symbol: ["Microsoft.EntityFrameworkCore.DbSet.{Find,FindAsync}", "System.Data.Entity.DbSet.{Find,FindAsync}"]
    trust: stored
  - { symbol: "{Microsoft.EntityFrameworkCore,System.Data.Entity}.DbContext.Set", trust: stored }
  - { symbol: [Microsoft.EntityFrameworkCore.DbSet, "System.Data.Entity.{DbSet,IDbSet}"], trust: stored, fields: true }

propagators:
  - symbol:
      - "*.{First,FirstOrDefault,Single,SingleOrDefault,Last,LastOrDefault,ToList,ToArray}Async"
      - "*.{Include,ThenInclude,AsNoTracking,AsQueryable,AsSplitQuery,ThenBy,ThenByDescending}"
    from: receiver
    as: same

sinks:
  - symbol: "*.{FromSqlRaw,ExecuteSqlRaw,ExecuteSqlRawAsync,SqlQueryRaw,ExecuteStoreCommand,ExecuteStoreQuery}"
    class: sql
    at: [0, sql]
  # EF Core binds the holes of an interpolated string here. EF 6 takes plain text.
  - symbol:
      - "System.Data.Entity.Database.{SqlQuery,ExecuteSqlCommand,ExecuteSqlCommandAsync}"
      - System.Data.Entity.DbSet.SqlQuery
      - "*.{SqlQuery,ExecuteSqlCommand,ExecuteSqlCommandAsync}"
    class: sql
    unless: { imports: "EntityFrameworkCore" }
  - symbol: "*.{ExecuteSqlCommand,ExecuteSqlCommandAsync}"
    class: sql
    review: true
    when: { imports: "EntityFrameworkCore" }
  - symbol:
      - System.Data.Entity.Core.EntityClient.EntityCommand
      - "System.Data.Entity.Core.Objects.{ObjectQuery,ObjectContext.CreateQuery}"
      - "System.Data.Linq.DataContext.{ExecuteQuery,ExecuteCommand}"
    class: sql
  - { symbol: System.Runtime.CompilerServices.FormattableStringFactory.Create, class: sql, needsText: true }

sanitisers:
  - symbol:
      - "*.{FromSql,FromSqlInterpolated,ExecuteSqlInterpolated,ExecuteSqlInterpolatedAsync}"
      - "System.Data.Entity.Database.{ExecuteSql,ExecuteSqlAsync}"
      - "Microsoft.EntityFrameworkCore.EF.Functions.{Like,ILike}"
      - Microsoft.EntityFrameworkCore.EF.Property
    classes: all

stores:
  - symbol:
      - "Microsoft.EntityFrameworkCore.{DbSet,DbContext}.{Add,AddRange,Update,UpdateRange,Attach}{,Async}"
      - "System.Data.Entity.DbSet.{Add,AddRange,Attach,AddOrUpdate}"
    record: 0

examples:
  - class: sql
    flawed: |
      using Microsoft.EntityFrameworkCore;
      class A {
        void Run(HttpRequest request, Store db) {
          db.Notes.FromSqlRaw($"SELECT * FROM t WHERE a = '{request.Query["a"]}'");
        }
      }
    safe: |
      using Microsoft.EntityFrameworkCore;
      class A {
        void Run(HttpRequest request, Store db) {
          db.Notes.FromSqlInterpolated($"SELECT * FROM t WHERE a = {request.Query["a"]}");
        }
      }
  - class: sql
    flawed: |
      using System.Data.Entity;
      class A {
        void Run(HttpRequest request, DbContext db) {
          db.Database.ExecuteSqlCommand("DELETE FROM t WHERE a = " + request.Form["a"]);
        }
      }
    safe: |
      using System.Data.Entity;
      class A {
        void Run(HttpRequest request, DbContext db) {
          db.Database.ExecuteSqlCommand("DELETE FROM t WHERE a = @p0", request.Form["a"]);
        }
      }
