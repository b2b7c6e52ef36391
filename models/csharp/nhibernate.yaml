version: 1
language: csharp
library: NHibernate

types:
  NHibernate.ISession:
    - NHibernate.IStatelessSession
    - "NHibernate.ISessionFactory.{OpenSession,GetCurrentSession,OpenStatelessSession}()"

sources:
  - { symbol: "NHibernate.ISession.{Get,Load,Query}{,Async}", trust: stored }

sinks:
  - symbol:
      - "NHibernate.ISession.{CreateQuery,CreateSQLQuery}"
      - "*.CreateSQLQuery"
      - NHibernate.Criterion.Expression.Sql
      - "NHibernate.Criterion.Projections.{SqlProjection,SqlGroupProjection}"
    class: sql
  - { symbol: "*.CreateQuery", class: sql, needsText: true }
  - { symbol: NHibernate.ISession.CreateFilter, class: sql, at: 1 }

stores:
  - { symbol: "NHibernate.ISession.{Save,SaveOrUpdate,Update,Persist,Merge}{,Async}", record: last }

examples:
  - class: sql
    flawed: |
      using NHibernate;
      class A {
        void Run(HttpRequest request, ISession db) {
          db.CreateQuery("from Note order by " + request.Query["by"]);
        }
      }
    safe: |
      using NHibernate;
      class A {
        void Run(HttpRequest request, ISession db) {
          db.CreateQuery("from Note where Title = :t").SetParameter("t", request.Query["t"]);
        }
      }
