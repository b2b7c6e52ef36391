version: 1
language: php
library: Doctrine ORM and DBAL
types:
  Doctrine.ORM.EntityManagerInterface:
    - "Doctrine.{ORM.EntityManager,Persistence.ObjectManager,Common.Persistence.ObjectManager}"
    - "*.{getEntityManager(),getDoctrine().getManager()}"
  Doctrine.ORM.EntityRepository:
    - "Doctrine.{Bundle.DoctrineBundle.Repository.ServiceEntityRepository,Persistence.ObjectRepository}"
    - "*.getRepository()"
  Doctrine.DBAL.Connection:
    - "Doctrine.{ORM.EntityManagerInterface.getConnection(),DBAL.DriverManager.getConnection(),DBAL.Driver.Connection}"
    - "Pimcore.Db.{get(),getConnection(),ConnectionInterface}"
  Doctrine.QueryBuilder:
    - "Doctrine.{ORM,DBAL.Query}.QueryBuilder"
    - "*.createQueryBuilder()"
    - "Doctrine.QueryBuilder.{select,addSelect,distinct,from,where,andWhere,orWhere,having,andHaving,orHaving}()"
    - "Doctrine.QueryBuilder.{join,innerJoin,leftJoin,groupBy,addGroupBy,orderBy,addOrderBy,update,delete,insert,set}()"
    - "Doctrine.QueryBuilder.{setParameter,setParameters,setFirstResult,setMaxResults,setValue,values}()"
  Doctrine.ORM.Query:
    - "Doctrine.{QueryBuilder.getQuery,ORM.EntityManagerInterface.createQuery,ORM.EntityManagerInterface.createNativeQuery}()"
    - "Doctrine.ORM.Query.{setParameter,setParameters,setFirstResult,setMaxResults,setHint}()"
  Doctrine.DBAL.Result:
    - "Doctrine.{DBAL.Connection,DBAL.Connection.prepare(),QueryBuilder}.executeQuery()"
    - Doctrine.QueryBuilder.execute()
names:
  Doctrine.ORM.EntityManagerInterface: [$em, $entityManager, em, entityManager, _em]
  Doctrine.QueryBuilder: [$qb, $queryBuilder]
sources:
  - symbol:
      - "Doctrine.ORM.EntityRepository.{find,findAll,findBy,findOneBy}"
      - Doctrine.ORM.EntityManagerInterface.find
      - "Doctrine.ORM.Query.{getResult,getArrayResult,getScalarResult,getSingleResult,getOneOrNullResult,execute}"
      - "Doctrine.{DBAL.Connection,DBAL.Result,QueryBuilder}.fetch{One,Associative,Numeric,FirstColumn,Assoc,All,Column}"
      - "Doctrine.{DBAL.Connection,DBAL.Result,QueryBuilder}.fetchAll{Associative,Numeric,KeyValue}"
    trust: stored
sinks:
  - symbol:
      - "Doctrine.ORM.EntityManagerInterface.{createQuery,createNativeQuery}"
      - "Doctrine.DBAL.Connection.{query,exec,prepare,executeQuery,executeUpdate,executeStatement,iterateAssociative}"
      - "Doctrine.DBAL.Connection.fetch{One,Associative,Numeric,FirstColumn,Assoc,All,Column,Row,Col}"
      - "Doctrine.DBAL.Connection.fetchAll{Associative,Numeric,KeyValue}"
      - "Doctrine.DBAL.Connection.{insert,update,delete}"
      - Doctrine.QueryBuilder.from
    class: sql
  - symbol:
      - "Doctrine.QueryBuilder.{select,addSelect,where,andWhere,orWhere,having,andHaving,orHaving}"
      - "Doctrine.QueryBuilder.{join,innerJoin,leftJoin,groupBy,addGroupBy,orderBy,addOrderBy,set,setValue}"
    class: sql
    at: arguments
stores:
  - { symbol: "Doctrine.DBAL.Connection.{insert,update}", table: 0, record: 1 }
  - { symbol: "Doctrine.DBAL.Connection.{executeUpdate,executeStatement,executeQuery}", sql: 0, values: 1 }
  - { symbol: Doctrine.ORM.EntityManagerInterface.persist, record: 0 }
propagators:
  - symbol: "Doctrine.QueryBuilder.expr().{eq,neq,lt,lte,gt,gte,like,notLike,andX,orX,and,or,not,between,isNull}"
    from: arguments
    as: joined
  # The ORM quotes each item of a list, but not one text.
  - { symbol: "Doctrine.QueryBuilder.expr().{in,notIn}", from: 0 }
  - { symbol: "Doctrine.QueryBuilder.expr().{in,notIn}", from: 1, when: { 1: '^"|^implode' } }
sanitisers:
  - symbol:
      - "Doctrine.DBAL.Connection.{quote,quoteIdentifier}"
      - "Doctrine.QueryBuilder.{expr().literal,createNamedParameter,createPositionalParameter,getSQL,getDQL}"
      - "Doctrine.QueryBuilder.{expr,getRootAlias,getRootAliases,setParameter,setParameters}"
    classes: [sql]
  - { symbol: Doctrine.DBAL.Connection.lastInsertId, classes: all }
examples:
  - class: sql
    flawed: |
      <?php $parts->createQueryBuilder('p')->setMaxResults(9)->orderBy('p.' . $_GET['sort']);
    safe: |
      <?php $parts->createQueryBuilder('p')->where('p.name = :name')->setParameter('name', $_GET['name']);
  - class: sql
    flawed: |
      <?php function find(\Doctrine\DBAL\Connection $c) { $c->fetchOne("select 1 from part where name = '{$_GET['name']}'"); }
    safe: |
      <?php function find(\Doctrine\DBAL\Connection $c) { $c->fetchOne('select 1 from part where name = ' . $c->quote($_GET['name'])); }
