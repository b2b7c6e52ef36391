version: 1
language: php
library: CakePHP 2 to 5
commonNames:
  - "{Controller,h}"
types:
  Cake.Controller.Controller: [Controller, AppController]
  Cake.Http.ServerRequest: [CakeRequest, Cake.Network.Request, "Cake.Controller.Controller.{request,getRequest()}"]
  Cake.Http.Response: ["Cake.Controller.Controller.{response,getResponse()}"]
  Cake.Datasource.ConnectionInterface:
    - "Cake.{Database.Connection,Datasource.ConnectionManager.get(),ORM.Table.getConnection()}"
  Cake.ORM.Table:
    - "Cake.{Controller.Controller.fetchTable(),ORM.TableRegistry.get(),ORM.TableRegistry.getTableLocator().get()}"
  Cake.ORM.Query:
    - "Cake.ORM.{Table.find(),Query.SelectQuery}"
    - "Cake.ORM.Query.{select,where,andWhere,contain,matching,group,groupBy,having,order,orderBy,limit,page}()"
  Cake.View.Helper.HtmlHelper: ["*.Html"]
  Cake.View.Helper.FormHelper: ["*.Form"]
sources:
  - symbol: "Cake.Http.ServerRequest.{getQuery,getData,getCookie,getQueryParams,getParsedBody,getHeaderLine,query,data,input}"
    trust: remote
  - symbol: "Cake.Http.ServerRequest.{getParam,param}"
    trust: remote
    unless: { 0: '^"(controller|action|plugin|prefix)"' }
  - { symbol: "Cake.Http.ServerRequest.params.{named,pass}", trust: remote }
  - symbol:
      - "Cake.ORM.Table.{get,find}"
      - "Cake.ORM.Query.{all,first,firstOrFail,toArray}"
      - Cake.Controller.Controller.paginate
    trust: stored
entryPoints:
  - extends: Cake.Controller.Controller
    file: (^|/)Controller/
    named: ^(?!_|initialize$|(before|after)[A-Z]|isAuthorized$)
    uncalled: true
    inputs: all
    except: '^(?!\??(string|mixed) |\$)'
variables:
  - { symbol: Cake.Controller.Controller.set, name: 0, value: 1, when: { 0: '^"' } }
  - { symbol: Cake.Controller.Controller.set, context: 0, unless: { 0: '^"' } }
renders:
  # An action that sets variables renders the view of its own name.
  - { symbol: Cake.Controller.Controller.set, otherwise: CLASS/FUNCTION }
  - { symbol: Cake.Controller.Controller.render, template: 0, otherwise: CLASS/FUNCTION }
  - { symbol: "*.element", template: 0, context: 1, when: { 0: '^"' }, inherits: true }
stores:
  - { symbol: "Cake.ORM.Table.{newEntity,patchEntity,save,saveOrFail}", table: receiver, record: last }
sinks:
  - { symbol: "Cake.Datasource.ConnectionInterface.{execute,query,prepare}", class: sql }
  - { symbol: "Cake.ORM.Query.{where,andWhere,having}", class: sql, when: { 0: '^\[?"|^implode' } }
  - { symbol: "Cake.ORM.Query.{select,group,groupBy,order,orderBy,epilog,newExpr}", class: sql }
  - { symbol: Cake.Http.Response.withStringBody, class: xss, needsText: true }
  - symbol: [Cake.Controller.Controller.redirect, Cake.Http.Response.withLocation]
    class: redirect
    unless: { 0: '^[\[{]' }
  - { symbol: "Cake.Filesystem.{File,Folder}", class: path }
  - { symbol: "Cake.Http.Client.{get,post,put,patch,delete,head}", class: ssrf }
sanitisers:
  - { symbol: h, classes: [xss], html: true }
  - symbol:
      - "Cake.View.Helper.HtmlHelper.{link,image,url,css,script}"
      - "Cake.View.Helper.FormHelper.{create,control,input,hidden,text,textarea,select,checkbox,postLink,submit}"
    classes: [xss]
    unless: { arguments: "escape(Title)?: false" }
  - { symbol: Cake.Routing.Router.url, classes: [xss, redirect], when: { 0: '^[\[{]' } }
  - { symbol: Cake.Utility.Text.slug, classes: all }
examples:
  - class: sql
    flawed: |
      <?php class PartsController extends \Cake\Controller\Controller {
        function index() { $this->fetchTable()->find()->where(['kind = ' . $this->request->getQuery('kind')]); }
      }
    safe: |
      <?php class PartsController extends \Cake\Controller\Controller {
        function index() { $this->fetchTable()->find()->where(['kind' => $this->request->getQuery('kind')]); }
      }
  - class: redirect
    file: src/Controller/PartsController.php
    flawed: |
      <?php class PartsController extends \Cake\Controller\Controller {
        function leave($next) { return $this->redirect($next); }
      }
    safe: |
      <?php class PartsController extends \Cake\Controller\Controller {
        function leave($next) { return $this->redirect(['action' => 'view', $next]); }
      }
