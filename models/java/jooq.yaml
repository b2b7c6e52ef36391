version: 1
language: java
library: jOOQ

types:
  org.jooq.DSLContext: [org.jooq.impl.DSL.using()]
  org.jooq.Field: [org.jooq.TableField, org.jooq.impl.DSL.field()]
  org.jooq.SelectQuery:
    - "org.jooq.DSLContext.{select,selectFrom,selectDistinct,selectCount,update,delete,deleteFrom}()"
    - "org.jooq.{SelectWhereStep,SelectJoinStep,SelectConditionStep}"
    - "org.jooq.SelectQuery.{from,join,leftJoin,on,set,where,and,or,having}()"

names:
  org.jooq.DSLContext: [dsl, dslContext]

sinks:
  # Each of these takes plain SQL first, or a typed part instead.
  - symbol:
      - "org.jooq.impl.DSL.{sql,raw,condition,field,table,query,resultQuery,unquotedName,keyword}"
      - "org.jooq.DSLContext.{fetch,fetchOne,fetchSingle,fetchOptional,fetchMany,fetchLazy,fetchStream,fetchValue}"
      - "org.jooq.DSLContext.{fetchValues,execute,query,resultQuery,batch}"
    class: sql
    unless: { 0: '\.(eq|ne|in|like\w*|contains\w*|where|and)\(' }
  - { symbol: "org.jooq.SelectQuery.{from,join,leftJoin,on,where,and,or,having}", class: sql, when: { 0: '^"' } }

sanitisers:
  - symbol:
      - "org.jooq.impl.DSL.{val,value,inline,param,name,quotedName,escape}"
      - "org.jooq.Field.{eq,ne,equal,notEqual,in,notIn,like,likeIgnoreCase,contains,containsIgnoreCase,startsWith}"
      - "org.jooq.Field.{endsWith,equalIgnoreCase,gt,ge,lt,le,between}"
      - org.jooq.SelectQuery.set
    classes: [sql]

examples:
  - class: sql
    flawed: |
      import org.jooq.DSLContext;
      class A {
        void run(HttpServletRequest request, DSLContext db) throws Exception {
          db.selectFrom(NOTE).where("title = '" + request.getParameter("t") + "'").fetch();
        }
      }
    safe: |
      import org.jooq.DSLContext;
      class A {
        void run(HttpServletRequest request, DSLContext db) throws Exception {
          db.selectFrom(NOTE).where("title = ?", request.getParameter("t")).fetch();
        }
      }
  - class: sql
    flawed: |
      import org.jooq.impl.DSL;
      class A {
        void run(HttpServletRequest request) throws Exception {
          DSL.field(request.getParameter("by"));
        }
      }
    safe: |
      import org.jooq.impl.DSL;
      class A {
        void run(HttpServletRequest request) throws Exception {
          DSL.field(DSL.name(request.getParameter("by")));
        }
      }
