version: 1
language: java
library: Jakarta Persistence, JDO and Panache

types:
  javax.persistence.EntityManager:
    - jakarta.persistence.EntityManager
    - "{javax,jakarta}.persistence.EntityManagerFactory.createEntityManager()"
    - "*.getEntityManager()"
  javax.persistence.Query:
    - jakarta.persistence.Query
    - "{javax,jakarta}.persistence.TypedQuery"
    - "javax.persistence.EntityManager.{createQuery,createNativeQuery,createNamedQuery}()"
    - "javax.persistence.Query.{setParameter,setFirstResult,setMaxResults,setHint}()"
  javax.persistence.criteria.CriteriaBuilder: [jakarta.persistence.criteria.CriteriaBuilder, "*.getCriteriaBuilder()"]
  javax.persistence.criteria.CriteriaQuery:
    - jakarta.persistence.criteria.CriteriaQuery
    - "javax.persistence.criteria.CriteriaBuilder.{createQuery,createTupleQuery}()"
    - "javax.persistence.criteria.CriteriaQuery.{select,multiselect,where,orderBy,groupBy,having,distinct}()"
  javax.jdo.Query: [javax.jdo.PersistenceManager.newQuery()]

names:
  javax.persistence.EntityManager: [entityManager, em]

sources:
  - symbol:
      - "javax.persistence.Query.{getResultList,getSingleResult,getResultStream}"
      - javax.persistence.EntityManager.find
    trust: stored

sinks:
  - symbol:
      - "javax.persistence.EntityManager.{createQuery,createNativeQuery,createStoredProcedureQuery}"
      - "*.{createNativeQuery,createSQLQuery}"
    class: sql
  - { symbol: "*.createQuery", class: sql, needsText: true }
  - symbol:
      - javax.persistence.criteria.CriteriaBuilder.function
      - "javax.jdo.Query.{setFilter,filter,setOrdering,orderBy,setGrouping,setResult}"
    class: sql
  - { symbol: javax.jdo.PersistenceManager.newQuery, class: sql, at: last }
  - symbol:
      - "io.quarkus.hibernate.orm.panache.{PanacheRepository,PanacheRepositoryBase}.{find,list,stream,count,update}"
      - "io.quarkus.hibernate.orm.panache.{PanacheEntity,PanacheEntityBase}.{find,list,stream,count,update}"
    class: sql

propagators:
  - { symbol: "javax.persistence.Query.{setParameter,setFirstResult,setMaxResults,setHint}", from: receiver }
  - { symbol: javax.persistence.EntityManager.merge, from: 0, as: same }

sanitisers:
  # Criteria bind their values and check their attributes' names.
  - symbol:
      - "javax.persistence.criteria.CriteriaBuilder.{equal,notEqual,like,notLike,in,between,greaterThan}"
      - "javax.persistence.criteria.CriteriaBuilder.{greaterThanOrEqualTo,lessThan,lessThanOrEqualTo,and,or,not,asc}"
      - "javax.persistence.criteria.CriteriaBuilder.{desc,lower,upper,concat,literal,isMember}"
      - "javax.persistence.criteria.CriteriaQuery.{select,multiselect,where,orderBy,groupBy,having}"
      - "{javax,jakarta}.persistence.criteria.{Root,Path,Join,From}.{get,join,in}"
    classes: [sql]

stores:
  - { symbol: "javax.persistence.EntityManager.{persist,merge}", record: 0 }
  - { symbol: javax.persistence.Query.setParameter, sql: receiver/0, key: 0, values: 1 }

examples:
  - class: sql
    flawed: |
      import jakarta.persistence.EntityManager;
      class A {
        void run(HttpServletRequest request, EntityManager db) throws Exception {
          db.createQuery("FROM Note WHERE title = '" + request.getParameter("t") + "'").getResultList();
        }
      }
    safe: |
      import jakarta.persistence.EntityManager;
      class A {
        void run(HttpServletRequest request, EntityManager db) throws Exception {
          db.createQuery("FROM Note WHERE title = :t").setParameter("t", request.getParameter("t")).getResultList();
        }
      }
  - class: sql
    flawed: |
      import javax.persistence.*;
      import javax.persistence.criteria.*;
      class A {
        void run(HttpServletRequest request, EntityManager db, CriteriaBuilder b, Root<Note> note) throws Exception {
          db.createQuery("FROM Note ORDER BY " + request.getParameter("by"));
        }
      }
    safe: |
      import javax.persistence.*;
      import javax.persistence.criteria.*;
      class A {
        void run(HttpServletRequest request, EntityManager db, CriteriaBuilder b, Root<Note> note) throws Exception {
          db.createQuery(b.createQuery(Note.class).orderBy(b.asc(note.get(request.getParameter("by")))));
        }
      }
