version: 1
language: php
library: What small and home-made frameworks have in common
commonNames:
  - "{show,load,render,include}_view"
  - "{render,include}_template"
types:
  untyped.Request: ["*.getRequest()"]
names:
  untyped.View: [$view, view, $tpl, tpl, $template, template]
  untyped.Request: [$request, $req, request, _request]
sources:
  - symbol:
      - "untyped.Request.{get,post,request,query,input,cookie,cookies,param,params,all,body,variable}"
      - "untyped.Request.get{Param,Params,Parameter,Query,Post,Var,Value,Values,Data,String,StringParam,Cookie,Header}"
      - "untyped.Request.get{QueryParam,QueryParams,ParsedBody,QueryString,RequestUri,UserVar,Content}"
    trust: remote
    guessed: true
entryPoints:
  # A router of the application's own may pass the parts of an address.
  - classNamed: Controller$
    uncalled: true
    inputs: all
    except: '^(?!\??(string|mixed) |\$)|\$(req|request|res|response|app|data|model|view)\b'
    guessed: true
  - { file: "(^|/)[Cc]ontrollers?/", classNamed: . }
renders:
  - symbol: "*.{render,renderPartial,renderTemplate,renderView,view,loadView,display,fetch,template,loadTemplate,layout}"
    template: 0
    context: 1
    when: { 0: '^"[\w${}/:.@-]+"$' }
  # A plug-in hands its host the path of a view.
  - symbol: ["{show,load,render,include}_view", "{render,include}_template"]
    template: 0
    context: 1
    when: { 0: '\.(?:php|phtml)"$' }
variables:
  - { symbol: untyped.View, fields: true }
  - { symbol: "untyped.View.{set,with}", name: 0, value: 1, when: { 0: '^"\w+"$' } }
  - { symbol: "*.{assign,setVar,set_var,assign_var,setVariable}", name: 0, value: 1, when: { 0: '^"\w+"$' } }
  - { symbol: "*.{assign,assign_vars,setVars}", context: 0, when: { 0: '^\{' } }
sinks:
  # Query builders and wrappers take a condition as text, after the table if they need one.
  - symbol: "*.{where,andWhere,orWhere,or_where,having,setCondition,addCondition}"
    class: sql
    when: { 0: '^"[^\s=<>]*[\s=<>]|^implode\("\W*(and|or)\W*"' }
    ownMethods: true
  - symbol: &conditions "*.{select,find,findAll,findOne,count,update,delete}"
    class: sql
    when: { 0: &condition '^"[\s(]*[\w.`]+(\s*[=<>!]+|\s+(not\s+)?(like|in)\b)[\s(''"%,]*\$\{' }
  - { symbol: *conditions, class: sql, at: 1, when: { 1: *condition } }
  - { symbol: *conditions, class: sql, at: 2, when: { 2: *condition } }
  # Some of them quote a column, and some do not.
  - { symbol: "*.{orderBy,addOrderBy,order_by,groupBy}", class: sql, review: true }
  - { symbol: "*.{redirect,setRedirect}", class: redirect, unless: { 0: '^[\[{]' } }
  - {
      symbol: "*.{withRedirect,redirectTo,redirect_to,sendRedirect,redirectToUrl,setRedirectUrl}",
      class: redirect,
      unless: { 0: '^[\[{]' },
    }
  - symbol: "*.{header,withHeader,setHeader,set_header,addHeader}"
    class: redirect
    at: 1
    when: { 0: '^"location"$' }
  - { symbol: "*.set", class: redirect, at: 1, when: { 0: '^"location"$', receiver: 'headers\b' } }
  - { symbol: "*.{header,addHeader,setRawHeader,set_header}", class: redirect, when: { 0: '^"location:' } }
examples:
  - class: xss
    files:
      page.php: <?php show_view(__DIR__ . '/views/part.php', ['name' => $_GET['name']]);
    file: views/part.php
    flawed: <b><?= $name ?></b>
    safe: <b><?= htmlspecialchars($name) ?></b>
  - class: sql
    flawed: <?php $tests[] = "name = '{$_GET['name']}'"; $parts->where(implode(' AND ', $tests));
    safe: <?php $tests[] = 'name = ?'; $parts->where(implode(' AND ', $tests), [$_GET['name']]);
  - class: sql
    files:
      Listing.php: <?php class Listing { function where($condition, $values = []) { $this->add(func_get_args()); } }
    flawed: <?php (new Listing())->where("name = '{$_GET['name']}'");
    safe: <?php (new Listing())->where('name = ?', [$_GET['name']]);
  - class: sql
    flawed: <?php $tables->delete('parts', 'id IN(' . implode(',', $_POST['ids']) . ')');
    safe: <?php $tables->delete('parts', 'id = ?', [$_POST['id']]);
  - class: xss
    review: true
    files:
      Parts.php: |
        <?php class Parts extends Page {
          function show() { return $this->render('parts/show', ['name' => $this->request->get['name']]); }
        }
    file: views/parts/show.php
    flawed: <b><?= $name ?></b>
    safe: <b><?= htmlspecialchars($name) ?></b>
