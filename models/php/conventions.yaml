version: 1
language: php
library: What small and home-made frameworks have in common
types:
  untyped.Request: ["*.getRequest()"]
names:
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
renders:
  - symbol: "*.{render,renderPartial,renderTemplate,renderView,view,loadView,display,fetch,template,loadTemplate,layout}"
    template: 0
    context: 1
    when: { 0: '^"[\w${}/:.@-]+"$' }
variables:
  - { symbol: "*.assign", name: 0, value: 1, when: { 0: '^"\w+"$' } }
  - { symbol: "*.assign", context: 0, when: { 0: '^\{' } }
sinks:
  - { symbol: "*.{redirect,setRedirect}", class: redirect, unless: { 0: '^[\[{]' } }
examples:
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
