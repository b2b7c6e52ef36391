version: 1
language: php
library: Laminas and Zend Framework 2 and 3
types:
  Laminas.Controller: ["{Laminas,Zend}.Mvc.Controller.Abstract{Action,Restful,}Controller"]
  Laminas.Request: ["{Laminas,Zend}.Http.{Request,PhpEnvironment.Request}", "Laminas.Controller.{request,getRequest()}"]
  Laminas.ViewModel:
    ["{Laminas,Zend}.View.Model.ViewModel", "Laminas.ViewModel.{setVariable,setVariables,setTemplate}()"]
  Laminas.Adapter: ["{Laminas,Zend}.Db.Adapter.{Adapter,AdapterInterface}"]
  Laminas.Select:
    - "{Laminas,Zend}.Db.Sql.{Select,Sql.select()}"
    - "Laminas.Select.{from,columns,join,where,having,group,order,limit,offset}()"
sources:
  - symbol:
      - "Laminas.Controller.params().{fromQuery,fromPost,fromRoute,fromHeader,fromFiles}"
      - "Laminas.Request.{getQuery,getPost,getFiles,getContent,getHeader,getCookie,getRequestUri}"
      - "*.params().{fromQuery,fromPost}"
    trust: remote
  - { symbol: Laminas.Controller.params, trust: remote, when: { 0: '^"' } }
  - symbol: ["{Laminas,Zend}.Db.TableGateway.TableGateway.{select,selectWith}", Laminas.Adapter.query]
    trust: stored
entryPoints:
  - extends: "{Laminas,Zend}.Mvc.Controller.AbstractRestfulController"
    named: ^(get|create|update|patch|delete)$
    inputs: all
renders:
  - { symbol: Laminas.ViewModel, context: 0, otherwise: CLASS/FUNCTION }
  - { symbol: Laminas.ViewModel.setTemplate, template: 0, context: receiver/0 }
  - { symbol: "*.partial", template: 0, context: last, when: { 0: '^"' } }
variables:
  - { symbol: Laminas.ViewModel.setVariable, name: 0, value: 1 }
  - { symbol: Laminas.ViewModel.setVariables, context: 0 }
stores:
  - { symbol: "{Laminas,Zend}.Db.TableGateway.TableGateway.{insert,update}", record: 0 }
sinks:
  - symbol: ["Laminas.Adapter.{query,createStatement}", "{Laminas,Zend}.Db.Sql.{,Predicate.}{Expression,Literal}"]
    class: sql
  - symbol: ["Laminas.Select.{where,having}", "{Laminas,Zend}.Db.TableGateway.TableGateway.{select,delete}"]
    class: sql
    when: { 0: '^\[?"' }
  - { symbol: Laminas.Controller.getResponse().setContent, class: xss, needsText: true }
  - { symbol: Laminas.Controller.redirect().toUrl, class: redirect }
  - { symbol: "{Laminas,Zend}.Http.{Client,Client.setUri,ClientStatic.get,ClientStatic.post}", class: ssrf }
  - { symbol: "{Laminas,Zend}.Serializer.Serializer.unserialize", class: deserialization }
propagators:
  - { symbol: "Laminas.Request.{getQuery,getPost}().{get,toArray}", from: receiver, as: same }
sanitisers:
  - { symbol: "*.escapeHtml", classes: [xss], html: true }
  - { symbol: "*.{escapeHtmlAttr,escapeJs,escapeCss,escapeUrl}", classes: [xss] }
  - { symbol: "*.{quoteValue,quoteIdentifier}", classes: [sql] }
  - { symbol: Laminas.Controller.url().fromRoute, classes: [xss, redirect] }
examples:
  - class: redirect
    flawed: |
      <?php class PartController extends \Laminas\Mvc\Controller\AbstractActionController {
        function leaveAction() { return $this->redirect()->toUrl($this->params()->fromQuery('next')); }
      }
    safe: |
      <?php class PartController extends \Laminas\Mvc\Controller\AbstractActionController {
        function leaveAction() { return $this->redirect()->toRoute('part', ['name' => $this->params()->fromQuery('next')]); }
      }
  - class: sql
    flawed: <?php (new \Laminas\Db\Sql\Select('parts'))->limit(1)->where('kind = ' . $_GET['kind']);
    safe: <?php (new \Laminas\Db\Sql\Select('parts'))->limit(1)->where(['kind' => $_GET['kind']]);
