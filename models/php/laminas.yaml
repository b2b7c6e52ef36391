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
      - "Laminas.Controller.params().{fromQuery,fromPost,fromRoute,fromHeader}"
      - "Laminas.Request.{getQuery,getPost,getContent,getHeader,getCookie,getRequestUri}"
      - "*.params().{fromQuery,fromPost}"
    trust: remote
  - { symbol: Laminas.Controller.params, trust: remote, when: { 0: '^"' } }
  - symbol: ["{Laminas,Zend}.Db.TableGateway.TableGateway.{select,selectWith}", Laminas.Adapter.query]
    trust: stored
  - { symbol: Laminas.Controller.params().fromFiles().name, trust: remote, listing: true }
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
    when: { 0: '^\[?"|^implode' }
  - { symbol: Laminas.Controller.getResponse().setContent, class: xss, needsText: true }
  - { symbol: Laminas.Controller.redirect().toUrl, class: redirect }
  - { symbol: "{Laminas,Zend}.Http.{Client,Client.setUri,ClientStatic.get,ClientStatic.post}", class: ssrf }
  - { symbol: "{Laminas,Zend}.Serializer.Serializer.unserialize", class: deserialization }
propagators:
  - { symbol: $this.translate, from: 0 }
  - { symbol: "Laminas.Request.{getQuery,getPost}().{get,toArray}", from: receiver, as: same }
containers:
  # It gives the view's helper of that name.
  - { symbol: $this.plugin, does: get }
sanitisers:
  - { symbol: $this.escapeHtml, classes: [xss], html: true }
  - symbol:
      - "$this.{escapeHtmlAttr,escapeJs,escapeCss,escapeUrl,url,basePath,partial,partialLoop,paginationControl,json}"
      - "$this.form{,Row,Collection,Element,ElementErrors,Label,Input,Text,Textarea,Hidden,Select,Checkbox,Submit}"
      - "$this.form().{openTag,closeTag}"
      - "$this.{headTitle,headMeta,headLink,headScript,htmlList,navigation}"
    classes: [xss]
  - { symbol: "*.escapeHtml", classes: [xss], html: true }
  - { symbol: "*.{escapeHtmlAttr,escapeJs,escapeCss,escapeUrl}", classes: [xss] }
  - { symbol: "*.{quoteValue,quoteIdentifier}", classes: [sql] }
  - { symbol: Laminas.Controller.url().fromRoute, classes: [xss, redirect] }
examples:
  - class: xss
    files:
      PartController.php: |
        <?php class PartController extends \Laminas\Mvc\Controller\AbstractActionController {
          function showAction() { return new \Laminas\View\Model\ViewModel(['name' => $this->params()->fromQuery('name')]); }
        }
    file: view/part/show.phtml
    flawed: <b><?= $this->name ?></b>
    safe: <?php $escape = $this->plugin('escapeHtml') ?><b><?= $escape($this->name) ?></b>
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
