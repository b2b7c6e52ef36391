version: 1
language: java
library: Spring JDBC, R2DBC and Data

types:
  org.springframework.jdbc.core.JdbcOperations:
    - org.springframework.jdbc.core.JdbcTemplate
    - "org.springframework.jdbc.core.namedparam.{NamedParameterJdbcTemplate,NamedParameterJdbcOperations}"
    - org.springframework.jdbc.core.simple.SimpleJdbcTemplate
    - "*.{getJdbcTemplate,getJdbcOperations,getNamedParameterJdbcTemplate}()"
    - org.springframework.jdbc.core.support.JdbcDaoSupport.getJdbcTemplate()
  java.sql.ResultSet:
    - org.springframework.jdbc.support.rowset.SqlRowSet
    - org.springframework.jdbc.core.JdbcOperations.queryForRowSet()
  org.springframework.data.repository.CrudRepository:
    - "org.springframework.data.repository.{ListCrudRepository,PagingAndSortingRepository}"
    - "org.springframework.data.jpa.repository.{JpaRepository,JpaSpecificationExecutor}"
    - org.springframework.data.repository.Repository
    - org.springframework.data.mongodb.repository.MongoRepository
  org.springframework.data.domain.Sort:
    - "org.springframework.data.domain.{Pageable,PageRequest}.getSort()"
    - "org.springframework.data.domain.Sort.{by,and,ascending,descending}()"
  org.springframework.data.domain.Sort.Order:
    - "org.springframework.data.domain.Sort.{iterator,stream,get,toList,getOrderFor}()"

names:
  org.springframework.jdbc.core.JdbcTemplate: [jdbc, jdbcTemplate, namedJdbcTemplate, namedParameterJdbcTemplate]

sources:
  - symbol:
      - "org.springframework.jdbc.core.JdbcOperations.{query,queryForObject,queryForList,queryForMap,queryForStream}"
    trust: stored
    unless: { call: '\b(Integer|Long|Boolean|Double|BigDecimal)\.class' }
  - symbol:
      - "org.springframework.data.repository.CrudRepository.{findById,findAll,findAllById,findOne,getOne,getById}"
      - "org.springframework.data.repository.CrudRepository.{getReferenceById,abstract}"
    trust: stored

entryPoints:
  - passedTo: "org.springframework.jdbc.core.JdbcOperations.{query,queryForObject,queryForStream}"
    parameters: '^\w+, \w+$'
    types: [java.sql.ResultSet]

sinks:
  - symbol:
      - "org.springframework.jdbc.core.JdbcOperations.{execute,update,batchUpdate,query,queryForObject,queryForList}"
      - "org.springframework.jdbc.core.JdbcOperations.{queryForMap,queryForRowSet,queryForStream,queryForInt}"
      - org.springframework.jdbc.core.JdbcOperations.queryForLong
    class: sql
    unless: { 0: "^function" }
  - symbol:
      - "*.{queryForRowSet,queryForLong,queryForInt}"
      - org.springframework.jdbc.core.simple.JdbcClient.sql
      - "org.springframework.jdbc.core.{PreparedStatementCreatorFactory,CallableStatementCreatorFactory}"
      - org.springframework.r2dbc.core.DatabaseClient.sql
      - org.springframework.data.r2dbc.core.DatabaseClient.execute
    class: sql
  - { symbol: "*.{queryForList,queryForObject,queryForMap,batchUpdate}", class: sql, needsText: true }
  - symbol: "org.springframework.jdbc.object.{MappingSqlQuery,SqlUpdate,BatchSqlUpdate,SqlFunction}"
    class: sql
    at: 1
  - symbol:
      - "org.springframework.orm.{hibernate3,hibernate4,hibernate5}.HibernateTemplate.{find,findByNamedParam}"
      - "org.springframework.orm.{hibernate3,hibernate4,hibernate5}.HibernateTemplate.{bulkUpdate,iterate}"
    class: sql
  - { symbol: "org.springframework.data.jpa.domain.JpaSort.{unsafe,andUnsafe}", class: sql, at: arguments }
  - symbol:
      - "org.springframework.data.cassandra.core.cql.{CqlTemplate,CqlOperations}.{execute,query,queryForObject}"
      - "org.springframework.data.cassandra.core.cql.{CqlTemplate,CqlOperations}.{queryForList,queryForMap}"
      - org.springframework.data.neo4j.core.Neo4jClient.query
    class: sql

propagators:
  - symbol:
      - "org.springframework.data.domain.Sort.{by,and,ascending,descending,iterator,stream,get,toList,getOrderFor}"
      - "org.springframework.data.domain.Sort.Order.{asc,desc,by,getProperty}"
      - org.springframework.data.domain.PageRequest.of
      - "org.springframework.data.domain.{Pageable,PageRequest}.getSort"
  - { symbol: "org.springframework.data.domain.{Page,Slice}.getContent", from: receiver, as: same }
  - { symbol: "org.springframework.data.repository.CrudRepository.{save,saveAll,saveAndFlush}", from: 0, as: same }

sanitisers:
  - symbol:
      - "org.springframework.data.domain.{Pageable,PageRequest}.{getPageNumber,getPageSize,getOffset}"
      - "org.springframework.data.domain.Sort.Order.{getDirection,isAscending,isDescending}"
      - "org.springframework.data.domain.Sort.Direction.{fromString,valueOf}"
      - "org.springframework.data.repository.CrudRepository.{count,existsById}"
    classes: all

stores:
  - { symbol: "org.springframework.data.repository.CrudRepository.{save,saveAll,saveAndFlush,insert}", record: 0 }

examples:
  - class: sql
    flawed: |
      import org.springframework.jdbc.core.JdbcTemplate;
      class A {
        void run(HttpServletRequest request, JdbcTemplate db) throws Exception {
          db.update("DELETE FROM t WHERE a = '" + request.getParameter("a") + "'");
        }
      }
    safe: |
      import org.springframework.jdbc.core.JdbcTemplate;
      class A {
        void run(HttpServletRequest request, JdbcTemplate db) throws Exception {
          db.update("DELETE FROM t WHERE a = ?", request.getParameter("a"));
        }
      }
  - class: sql
    flawed: |
      import org.springframework.data.domain.Sort;
      import org.springframework.data.jpa.domain.JpaSort;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Sort order = JpaSort.unsafe(request.getParameter("sort"));
        }
      }
    safe: |
      import org.springframework.data.domain.Sort;
      import org.springframework.data.jpa.domain.JpaSort;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Sort order = Sort.by(request.getParameter("sort"));
        }
      }
