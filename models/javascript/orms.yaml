version: 1
language: javascript
library: Knex, Sequelize, TypeORM, Prisma, Drizzle, Kysely and MikroORM
types:
  knex.Knex: ["knex{,.knex,.default}()", knex.Knex.transaction()]
  sequelize.Sequelize: [sequelize.Model.sequelize, sequelize-typescript.Sequelize]
  typeorm.QueryBuilder:
    - "*.createQueryBuilder()"
    - "typeorm.{Select,Update,Delete}QueryBuilder"
    - "typeorm.WhereExpressionBuilder"
    - "typeorm.QueryBuilder.{select,addSelect,from,where,andWhere,orWhere,having,andHaving,groupBy,addGroupBy}()"
    - "typeorm.QueryBuilder.{orderBy,addOrderBy,skip,take,limit,offset,update,set,delete,distinct,clone}()"
    - "typeorm.QueryBuilder.{leftJoin,innerJoin,leftJoinAndSelect,innerJoinAndSelect,setParameter,setParameters}()"
  typeorm.Repository: ["*.getRepository()"]
  sequelize.Model: [sequelize.Sequelize.define(), sequelize-typescript.Model]
names:
  knex.Knex: [knex, trx]
  sequelize.Sequelize: [sequelize, Sequelize]
  typeorm.QueryBuilder: [qb, queryBuilder]
sources:
  - { symbol: "typeorm.QueryBuilder.{getOne,getMany,getRawOne,getRawMany,getManyAndCount}", trust: stored }
  - symbol:
      - "*.{findAndCountAll,findAndCount,findBy,findOneOrFail,findOneByOrFail,findUniqueOrThrow,findFirstOrThrow}"
      - "typeorm.{Repository,EntityManager,BaseEntity}.find"
    trust: stored
sinks:
  - symbol:
      - "{knex.Knex,knex.Knex.schema,knex,sql.Database,objection}.raw"
      - "*.{whereRaw,andWhereRaw,orWhereRaw,havingRaw,orHavingRaw,orderByRaw,groupByRaw,joinRaw,fromRaw,rawQuery}"
      - "*.{$queryRawUnsafe,$executeRawUnsafe}"
      - "{@prisma/client.Prisma,Prisma}.raw"
      - "{drizzle-orm.sql,kysely.sql,kysely.CompiledQuery,sql,@mikro-orm/core}.raw"
      - "kysely.sql.lit"
      - "{sequelize,sequelize.Sequelize}.{literal,fn}"
      - "typeorm.{DataSource,EntityManager,Repository,QueryRunner,Connection,getManager(),getConnection()}.query"
      - "@mikro-orm/{core,knex,postgresql,mysql}.{EntityManager,EntityManager.getConnection()}.execute"
    class: sql
  - { symbol: "{sequelize,sequelize.Sequelize}.query", class: sql, unless: { 0: '^\{' } }
  - { symbol: "typeorm.QueryBuilder.{where,andWhere,orWhere,having,andHaving,orHaving}", class: sql, when: { 0: '^"' } }
  - symbol: "typeorm.QueryBuilder.{select,addSelect,groupBy,addGroupBy,orderBy,addOrderBy}"
    class: sql
    unless: { 0: '^\{' }
  - { symbol: "typeorm.QueryBuilder.{leftJoin,innerJoin,leftJoinAndSelect,innerJoinAndSelect}", class: sql, at: 2 }
  - { symbol: typeorm.Raw, class: sql }
  - { symbol: "*.{raw,literal,where,andWhere,orWhere,having}", class: sql, needsText: true }
sanitisers:
  # As tags, these bind what is put into their templates.
  - symbol:
      - "{drizzle-orm.sql,kysely.sql,slonik.sql,@prisma/client.Prisma.sql,Prisma.sql,@mikro-orm/core.sql,sql,SQL}"
      - "{drizzle-orm.sql,kysely.sql,slonik.sql,@prisma/client.Prisma}.{identifier,ref,id,table,val,join}"
      - "*.{$queryRaw,$executeRaw}"
      - "{sequelize,sequelize.Sequelize}.{escape,col,where}"
      - "drizzle-orm.{eq,ne,gt,gte,lt,lte,like,ilike,inArray,and,or,asc,desc}"
    classes: [sql]
stores:
  - { symbol: "sequelize.Model.{create,bulkCreate,build,update,upsert}", record: 0 }
  # Sequelize's models are often loaded in a loop, and Prisma's are generated.
  - { symbol: "*.create", when: { receiver: '(^|\.)(?!Object$)\w+$', 0: '^\{|\bbody$' }, record: [0, 0.data] }
  - {
      symbol: "*.{update,updateMany,createMany,upsert}",
      when: { 0: '\b(data|create): ' },
      record: [0.data, 0.create, 0.update],
    }
  - { symbol: "*.update", when: { 1: '\bwhere\b' }, record: 0 }
  - { symbol: "typeorm.Repository.{save,insert,upsert,create}", record: 0 }
  - { symbol: typeorm.Repository.update, record: 1 }
  - { symbol: "typeorm.QueryBuilder.{values,set}", record: 0 }
  - { symbol: "knex.Knex().{insert,update}", table: receiver/0, record: 0 }
examples:
  - class: sql
    flawed: knex("part").whereRaw(`name = '${req.query.name}'`);
    safe: knex("part").whereRaw("name = ?", [req.query.name]).where("kind", req.query.kind);
  - class: sql
    flawed: parts.createQueryBuilder("p").take(10).orderBy(req.query.sort);
    safe: 'parts.createQueryBuilder("p").where("p.name = :name", { name: req.query.name });'
  - class: sql
    flawed: prisma.$queryRawUnsafe(`select * from part where name = '${req.query.name}'`);
    safe: prisma.$queryRaw`select * from part where name = ${req.query.name}`;
  - class: sql
    flawed: |
      import { sql } from "drizzle-orm";
      db.execute(sql`select * from part order by ${sql.raw(req.query.sort)}`);
    safe: |
      import { sql } from "drizzle-orm";
      db.execute(sql`select * from part where name = ${req.query.name}`);
  - class: sql
    flawed: 'Part.findAll({ order: require("sequelize").literal(req.query.sort) });'
    safe: "Part.findAll({ where: { name: req.query.name } });"
