version: 1
language: java
library: MyBatis, MyBatis-Plus and PageHelper

types:
  org.apache.ibatis.jdbc.AbstractSQL:
    - "org.apache.ibatis.jdbc.{SQL,SqlBuilder,SelectBuilder}"
    - "org.apache.ibatis.jdbc.AbstractSQL.{SELECT,SELECT_DISTINCT,FROM,JOIN,INNER_JOIN,LEFT_OUTER_JOIN,WHERE,AND,OR}()"
    - "org.apache.ibatis.jdbc.AbstractSQL.{GROUP_BY,HAVING,ORDER_BY,UPDATE,SET,INSERT_INTO,VALUES,DELETE_FROM}()"
  com.baomidou.mybatisplus.core.conditions.AbstractWrapper:
    - "com.baomidou.mybatisplus.core.conditions.query.{QueryWrapper,LambdaQueryWrapper}"
    - "com.baomidou.mybatisplus.core.conditions.update.{UpdateWrapper,LambdaUpdateWrapper}"
    - "com.baomidou.mybatisplus.mapper.{EntityWrapper,Wrapper}"
    - "com.baomidou.mybatisplus.core.toolkit.Wrappers.{query,lambdaQuery,update,lambdaUpdate}()"
    - "com.baomidou.mybatisplus.extension.service.IService.{query,lambdaQuery,lambdaUpdate}()"
    - "com.baomidou.mybatisplus.core.conditions.AbstractWrapper.{eq,ne,gt,ge,lt,le,like,likeLeft,likeRight,in,notIn}()"
    - "com.baomidou.mybatisplus.core.conditions.AbstractWrapper.{between,isNull,isNotNull,and,or,set,select,lambda}()"
    - "com.baomidou.mybatisplus.core.conditions.AbstractWrapper.{apply,orderBy,orderByAsc,orderByDesc,groupBy}()"
  com.baomidou.mybatisplus.extension.service.IService: [com.baomidou.mybatisplus.extension.service.impl.ServiceImpl]

sources:
  - symbol:
      - "com.baomidou.mybatisplus.core.mapper.BaseMapper.{selectById,selectOne,selectList,selectBatchIds,selectPage}"
      - com.baomidou.mybatisplus.core.mapper.BaseMapper.selectMaps
      - "com.baomidou.mybatisplus.extension.service.IService.{getById,getOne,list,listByIds,page}"
      - "org.apache.ibatis.session.SqlSession.{selectOne,selectList,selectMap}"
      - mybatis.read
      - "com.ibatis.sqlmap.client.SqlMapClient.{queryForList,queryForObject}"
    trust: stored

sinks:
  # What the statements of mappers are lowered to, with `mybatis.read` and `mybatis.write`.
  - { symbol: mybatis.substitution, class: sql, name: "this ${} of a mapper" }
  - symbol:
      - "org.apache.ibatis.jdbc.AbstractSQL.{SELECT,SELECT_DISTINCT,FROM,JOIN,INNER_JOIN,LEFT_OUTER_JOIN}"
      - "org.apache.ibatis.jdbc.AbstractSQL.{RIGHT_OUTER_JOIN,WHERE,GROUP_BY,HAVING,ORDER_BY,LIMIT,OFFSET,UPDATE,SET}"
      - "org.apache.ibatis.jdbc.AbstractSQL.{INSERT_INTO,VALUES,INTO_COLUMNS,INTO_VALUES,DELETE_FROM}"
    class: sql
    at: arguments
  - symbol:
      - "org.apache.ibatis.jdbc.SqlRunner.{selectOne,selectAll,insert,update,delete,run}"
      - org.apache.ibatis.jdbc.ScriptRunner.runScript
      - "com.baomidou.mybatisplus.extension.toolkit.SqlRunner.db().{selectList,selectOne,selectObj,insert,update}"
      - com.baomidou.mybatisplus.extension.toolkit.SqlRunner.db().delete
    class: sql
  - symbol:
      - "com.baomidou.mybatisplus.core.conditions.AbstractWrapper.{last,first,inSql,notInSql,gtSql,ltSql,orderBy}"
      - "com.baomidou.mybatisplus.core.conditions.AbstractWrapper.{orderByAsc,orderByDesc,groupBy,select}"
    class: sql
    at: last
  # Values may follow the SQL, and a switch may come before it.
  - symbol: "com.baomidou.mybatisplus.core.conditions.AbstractWrapper.{apply,having,exists,notExists,setSql,where}"
    class: sql
    unless: { 0: &switched '^(true|false)$|[!=]=|(Blank|Empty|Null|hasText|hasLength|equals)\(' }
  - symbol: "com.baomidou.mybatisplus.core.conditions.AbstractWrapper.{apply,having,exists,notExists,setSql,where}"
    class: sql
    at: 1
    when: { 0: *switched }
  # A column's name is not escaped.
  - symbol: "com.baomidou.mybatisplus.core.conditions.AbstractWrapper.{eq,ne,gt,ge,lt,le,like,likeLeft,likeRight,set}"
    class: sql
    unless: { 2: "." }
  - symbol:
      - "com.baomidou.mybatisplus.core.metadata.OrderItem.{asc,desc,ascs,descs,setColumn}"
      - "com.baomidou.mybatisplus.extension.plugins.pagination.Page.{setAsc,setDesc}"
      - com.baomidou.mybatisplus.plugins.Page.setOrderByField
      - "com.github.pagehelper.{PageHelper,page.PageMethod}.orderBy"
      - "com.github.pagehelper.Page.{setOrderBy,setUnsafeOrderBy}"
      - "*.setOrderByClause"
    class: sql
  - { symbol: "com.github.pagehelper.{PageHelper,page.PageMethod}.startPage", class: sql, at: 2 }

propagators:
  - symbol:
      - "com.baomidou.mybatisplus.core.conditions.AbstractWrapper.{eq,ne,gt,ge,lt,le,like,likeLeft,likeRight,in,notIn}"
      - "com.baomidou.mybatisplus.core.conditions.AbstractWrapper.{between,set}"
    from: receiver
  - { symbol: "com.baomidou.mybatisplus.core.toolkit.StringUtils.{camelToUnderline,underlineToCamel}", from: 0 }

sanitisers:
  - { symbol: mybatis.write, classes: all }
  # A wrapper binds its values.
  - symbol: "com.baomidou.mybatisplus.core.conditions.AbstractWrapper.get{CustomSqlSegment,SqlSegment,SqlSet,SqlSelect}"
    classes: all

stores:
  - { symbol: mybatis.write, sql: 0 }
  - symbol:
      - "com.baomidou.mybatisplus.core.mapper.BaseMapper.{insert,update,updateById,insertOrUpdate}"
      - "com.baomidou.mybatisplus.extension.service.IService.{save,saveBatch,saveOrUpdate,update,updateById}"
    record: 0

guards:
  - { symbol: com.baomidou.mybatisplus.core.toolkit.sql.SqlInjectionUtils.check, test: plain, subject: 0, not: true }

examples:
  - class: sql
    flawed: |
      import com.baomidou.mybatisplus.core.conditions.query.QueryWrapper;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new QueryWrapper<Note>().eq("open", 1).orderByAsc(request.getParameter("by"));
        }
      }
    safe: |
      import com.baomidou.mybatisplus.core.conditions.query.QueryWrapper;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new QueryWrapper<Note>().eq("title", request.getParameter("t")).orderByAsc("id");
        }
      }
  - class: sql
    flawed: |
      import org.apache.ibatis.jdbc.SQL;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new SQL().SELECT("*").FROM("t").WHERE("a = " + request.getParameter("a"));
        }
      }
    safe: |
      import org.apache.ibatis.jdbc.SQL;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new SQL().SELECT("*").FROM("t").WHERE("a = #{a}");
        }
      }
