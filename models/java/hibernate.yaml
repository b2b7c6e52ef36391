version: 1
language: java
library: Hibernate

types:
  org.hibernate.Session:
    - "org.hibernate.{StatelessSession,SharedSessionContract,query.QueryProducer}"
    - "org.hibernate.SessionFactory.{openSession,getCurrentSession,openStatelessSession}()"
    - "*.getCurrentSession()"
  org.hibernate.query.Query:
    - "org.hibernate.{Query,SQLQuery,query.NativeQuery}"
    - "org.hibernate.Session.{createQuery,createSQLQuery,createNativeQuery,createSelectionQuery,getNamedQuery}()"
    - "org.hibernate.query.Query.{setParameter,setParameterList,setString,setProperties,setFirstResult,setMaxResults}()"
    - org.hibernate.query.Query.addEntity()

sources:
  - symbol:
      - "org.hibernate.query.Query.{list,uniqueResult,getResultList,getSingleResult}"
      - "org.hibernate.Session.{get,load,find}"
    trust: stored

sinks:
  - symbol:
      - "org.hibernate.Session.{createQuery,createSQLQuery,createNativeQuery,createSelectionQuery,createMutationQuery}"
      - org.hibernate.Session.createNativeMutationQuery
      - org.hibernate.criterion.Restrictions.sqlRestriction
      - org.hibernate.criterion.Expression.sql
      - "org.hibernate.criterion.Projections.{sqlProjection,sqlGroupProjection}"
    class: sql
  - { symbol: org.hibernate.Session.createFilter, class: sql, at: 1 }

propagators:
  - symbol:
      - "org.hibernate.query.Query.{setParameter,setParameterList,setString,setProperties,setFirstResult,setMaxResults}"
      - org.hibernate.query.Query.addEntity
    from: receiver

sanitisers:
  - symbol:
      - "org.hibernate.criterion.Restrictions.{eq,ne,like,ilike,in,gt,ge,lt,le,between}"
      - "org.hibernate.criterion.Order.{asc,desc}"
    classes: [sql]

stores:
  - { symbol: "org.hibernate.Session.{save,persist,update,saveOrUpdate,merge}", record: last }

examples:
  - class: sql
    flawed: |
      import org.hibernate.SessionFactory;
      class A {
        void run(HttpServletRequest request, SessionFactory db) throws Exception {
          db.openSession().createQuery("from Note order by " + request.getParameter("by")).list();
        }
      }
    safe: |
      import org.hibernate.SessionFactory;
      class A {
        void run(HttpServletRequest request, SessionFactory db) throws Exception {
          db.openSession().createQuery("from Note where a = :a").setParameter("a", request.getParameter("a")).list();
        }
      }
