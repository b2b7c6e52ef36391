version: 1
language: php
library: ThinkPHP 3 to 8
commonNames:
  - "{input,db,model,download}"
types:
  think.Request: ["{think.facade.Request,think.Request.instance(),think.Controller.request,request()}"]
  think.Controller: [Think.Controller]
  think.db.Query:
    - "{think.Model,Think.Model,think.Db,think.facade.Db,M(),D(),db(),model()}"
    - "think.db.Query.{table,name,alias,field,where,whereOr,whereIn,join,group,having,order,limit,page,with,data}()"
sources:
  # A name that ends in /d, /f or /b is converted, and so is a value whose filter is intval.
  - symbol: [input, "think.Request.{param,get,post,put,request,route,cookie,header,only,getContent,getInput}"]
    trust: remote
    unless: &converted { 0: '/[dfb]"$', 2: '"(int|float)val"' }
  - { symbol: I, trust: remote, unless: *converted, without: "<" }
  - { symbol: "think.db.Query.{find,select,value,column,paginate,getField,query}", trust: stored }
entryPoints:
  - extends: think.Controller
    named: ^(?!_|initialize$)
    uncalled: true
    inputs: all
    except: '^(?!\??(string|mixed|array) |\$)'
variables:
  - { symbol: "think.{Controller,facade.View}.assign", name: 0, value: 1, when: { 0: '^"' } }
  - { symbol: "think.{Controller,facade.View}.assign", context: 0, unless: { 0: '^"' } }
stores:
  - { symbol: "think.db.Query.{add,insert,insertGetId,save,update,create}", table: receiver, record: 0 }
sinks:
  - { symbol: "think.db.Query.{query,execute,raw,whereExp,fieldRaw,orderRaw,having}", class: sql }
  - { symbol: "think.db.Query.{where,whereOr,field,order,group,join}", class: sql, when: { 0: '^"|^implode' } }
  - { symbol: "think.{Controller,facade.View}.display", class: code, review: true }
  - { symbol: Think.Controller.show, class: xss }
  - { symbol: download, class: path, unless: { 2: "true" } }
sanitisers:
  - { symbol: I, classes: all, when: { 0: '/[dfb]"$' } }
  - { symbol: I, classes: all, when: { 2: '"(int|float)val"' } }
examples:
  - class: sql
    flawed: <?php \think\facade\Db::name('parts')->where('kind = ' . input('kind'))->select();
    safe: <?php \think\facade\Db::name('parts')->where('kind', input('kind'))->where('id = ' . input('id/d'))->select();
  - class: sql
    flawed: <?php M('Part')->where('kind = ' . I('kind'))->find();
    safe: <?php M('Part')->where(['kind' => I('kind')])->find();
