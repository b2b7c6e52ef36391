version: 1
language: python
library: SQLAlchemy, SQLModel, peewee and Tortoise
types:
  sqlalchemy: ["sqlalchemy.{sql,sql.expression,future}", sqlmodel, flask_sqlalchemy.SQLAlchemy]
  sqlalchemy.Connection:
    - "sqlalchemy.{Engine,engine.Engine,engine.Connection,create_engine(),engine,session,Session}"
    - "sqlalchemy.orm.{Session,session.Session,sessionmaker()(),scoped_session(),scoped_session()()}"
    - "sqlalchemy.ext.asyncio.{AsyncSession,AsyncConnection,create_async_engine(),async_sessionmaker()()}"
    - "sqlalchemy.Connection.{connect,begin,connection,execution_options}()"
  sqlalchemy.Select:
    - "sqlalchemy.{select,insert,update,delete,union,union_all,Connection.query}()"
    - "sqlalchemy.Table.{select,insert,update,delete}()"
    - "sqlalchemy.{orm.Query,Model.query}"
    - "*.filter_by()"
    - "sqlalchemy.Select.{where,filter,filter_by,values,join,outerjoin,select_from,options,distinct,returning}()"
    - "sqlalchemy.Select.{order_by,group_by,having,limit,offset,params,with_entities,with_for_update}()"
sources:
  - symbol:
      - "sqlalchemy.Select.{all,first,one,one_or_none,scalar,get,get_or_404,first_or_404,paginate}"
      - "sqlalchemy.Connection.{get,scalar,scalars,execute,exec}"
      - "peewee.Model.{get,get_by_id,get_or_none,select}"
    trust: stored
  # A model's own methods read its columns as fields.
  - symbol: ["sqlalchemy.{Column,orm.mapped_column}", "*.Column"]
    trust: stored
    when: { call: '\b(String|Text|Unicode|UnicodeText|JSONB?)\b' }
sinks:
  - { symbol: "sqlalchemy.{text,literal_column,DDL,schema.DDL,TextClause}", class: sql, at: [0, text] }
  - { symbol: text, class: sql, needsText: true }
  - symbol: ["sqlalchemy.Connection.{execute,scalar,exec_driver_sql}", "*.exec_driver_sql"]
    class: sql
    at: [0, statement]
  - { symbol: "sqlalchemy.Select.{prefix_with,suffix_with,with_statement_hint}", class: sql }
  # Before 1.3 these took text as SQL.
  - { symbol: "sqlalchemy.Select.{where,filter,having,order_by,group_by}", class: sql, needsText: true }
  - { symbol: ["peewee.{SQL,Model.raw}", "tortoise.{expressions.RawSQL,models.Model.raw}"], class: sql }
sanitisers:
  - symbol:
      - "sqlalchemy.{select,insert,update,delete,and_,or_,not_,asc,desc,cast,case,literal,bindparam,column,table,Table}"
      - "sqlalchemy.Select.{filter_by,values,join,outerjoin,select_from,options,distinct,returning,limit,offset,params}"
      - "*.{filter_by,bindparams,ilike,like,in_,not_in,notin_,is_,identifier_preparer.quote}"
    classes: [sql]
  - { symbol: sqlalchemy.Select.count, classes: all }
stores:
  - { symbol: ["sqlalchemy.Connection.{add,merge}"], record: 0 }
  - { symbol: "sqlalchemy.Select.{values,update}", record: [0, named] }
  - { symbol: sqlalchemy.Connection.execute, sql: [0, 0/0], values: 1 }
  - { symbol: ["peewee.Model.{create,insert,update}", "tortoise.models.Model.create"], record: named }
  - { symbol: ["peewee.Model.save", "tortoise.models.Model.save"], record: receiver }
examples:
  - class: sql
    flawed: |
      from sqlalchemy import select, text
      session.execute(select(Part).order_by(text(request.args["sort"])))
    safe: |
      from sqlalchemy import select, text
      from sqlalchemy.orm import Session
      Session().execute(select(Part).where(Part.name.like(request.args["q"])).limit(request.args["n"]))
      Session().execute(text("select * from part where name = :n").bindparams(n=request.args["q"]))
  - class: sql
    flawed: |
      from peewee import SQL
      Part.select().where(SQL(f"name = '{request.args['q']}'"))
    safe: |
      from peewee import SQL
      Part.select().where(SQL("name = %s", [request.args["q"]]))
  - class: ssrf
    review: true
    flawed: |
      import requests
      from sqlalchemy import Column, String
      class Hook(Base):
          url = Column(String(200))
          def fire(self):
              requests.post(self.url)
    safe: |
      import requests
      from sqlalchemy import Column, String
      class Hook(Base):
          url = Column(String(200))
          def fire(self):
              requests.post("https://example.org/", json={"url": self.url})
