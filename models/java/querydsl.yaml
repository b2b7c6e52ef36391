version: 1
language: java
library: Querydsl

sinks:
  - symbol:
      - "com.querydsl.core.types.dsl.Expressions.{stringTemplate,booleanTemplate,stringPath}"
      - "com.querydsl.core.types.dsl.PathBuilder.{get,getString,getComparable}"
    class: sql
  - symbol:
      - "com.querydsl.core.types.dsl.Expressions.{template,simpleTemplate,numberTemplate,dateTemplate}"
      - com.querydsl.core.types.dsl.Expressions.comparableTemplate
    class: sql
    at: 1
  - { symbol: com.querydsl.core.types.dsl.Expressions.path, class: sql, at: last }

examples:
  - class: sql
    flawed: |
      import com.querydsl.core.types.dsl.Expressions;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Expressions.booleanTemplate("title = '" + request.getParameter("t") + "'");
        }
      }
    safe: |
      import com.querydsl.core.types.dsl.Expressions;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Expressions.booleanTemplate("title = {0}", request.getParameter("t"));
        }
      }
