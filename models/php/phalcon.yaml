version: 1
language: php
library: Phalcon
types:
  Phalcon.Di.Injectable: ["Phalcon.Mvc.{Controller,Micro,User.Component,User.Plugin}"]
  Phalcon.Http.Request: [Phalcon.Di.Injectable.request, Phalcon.Http.RequestInterface]
  Phalcon.Http.Response: [Phalcon.Di.Injectable.response]
  Phalcon.Mvc.View: [Phalcon.Di.Injectable.view]
sources:
  - symbol: ["Phalcon.Http.Request.get{,Post,Query,Put}", Phalcon.Di.Injectable.dispatcher.getParam]
    trust: remote
    unless: { 1: '^"(int|absint|float|bool|alnum|alphanum|alpha)!?"$' }
  - { symbol: "Phalcon.Http.Request.get{RawBody,JsonRawBody,Header,URI,HTTPReferer,UserAgent}", trust: remote }
  - { symbol: "Phalcon.Mvc.Model.{find,findFirst}", trust: stored }
entryPoints:
  - { extends: Phalcon.Mvc.Controller, named: Action$, inputs: all, without: / }
  - { passedTo: "Phalcon.Mvc.Micro.{get,post,put,patch,delete,map}", inputs: all }
renders:
  - { symbol: "Phalcon.Mvc.View.{pick,partial}", template: 0, context: 1 }
escaping:
  - { symbol: Phalcon.Mvc.View.Engine.Volt.setOptions, when: { 0: "autoescape: true" }, engines: [volt], escapes: html }
variables:
  - { symbol: Phalcon.Mvc.View, fields: true }
  - { symbol: Phalcon.Mvc.View.setVar, name: 0, value: 1 }
  - { symbol: Phalcon.Mvc.View.setVars, context: 0 }
sinks:
  - symbol:
      - "Phalcon.Di.Injectable.db.{query,execute,fetchAll,fetchOne,fetchColumn}"
      - "Phalcon.Di.Injectable.modelsManager.{createQuery,executeQuery}"
    class: sql
  - { symbol: "Phalcon.Mvc.Model.{find,findFirst,count}", class: sql, when: { 0: '^"|^implode' } }
  - { symbol: "Phalcon.Mvc.Model.{find,findFirst,count}", class: sql, at: [0.conditions, 0.order], when: { 0: '^\{' } }
  - { symbol: Phalcon.Http.Response.setContent, class: xss, needsText: true }
  - { symbol: Phalcon.Http.Response.redirect, class: redirect }
  - { symbol: Phalcon.Http.Response.setFileToSend, class: path }
examples:
  - class: xss
    files:
      PartsController.php: |
        <?php class PartsController extends \Phalcon\Mvc\Controller {
          function showAction($name) { $this->view->name = $name; $this->view->pick('parts/show'); }
        }
    file: views/parts/show.volt
    flawed: <b>{{ name }}</b>
    safe: <b>{{ name|e }}</b>
  - class: sql
    flawed: |
      <?php class Part extends \Phalcon\Mvc\Model {}
      class PartsController extends \Phalcon\Mvc\Controller { function showAction($name) { Part::find("name = '$name'"); } }
    safe: |
      <?php class Part extends \Phalcon\Mvc\Model {}
      class PartsController extends \Phalcon\Mvc\Controller {
        function showAction($name) { Part::find(['conditions' => 'name = ?0', 'bind' => [$name]]); }
      }
