version: 1
language: php
library: CodeIgniter 4
commonNames:
  - esc
types:
  CodeIgniter.Controller: ["CodeIgniter.RESTful.{ResourceController,ResourcePresenter}"]
  CodeIgniter.HTTP.IncomingRequest:
    - "CodeIgniter.{Controller.request,HTTP.RequestInterface,Config.Services.request()}"
    - "{Config.Services.request(),request()}"
  CodeIgniter.HTTP.Response: ["CodeIgniter.{Controller.response,HTTP.ResponseInterface,HTTP.Response.setStatusCode()}"]
  CodeIgniter.HTTP.Files.UploadedFile: ["CodeIgniter.HTTP.IncomingRequest.{getFile,getFiles,getFileMultiple}()"]
  CodeIgniter.Database.BaseConnection:
    - "{db_connect(),Config.Database.connect(),CodeIgniter.Model.db,CodeIgniter.Database.ConnectionInterface}"
  CodeIgniter.Database.BaseBuilder:
    - "CodeIgniter.{Model,Model.builder(),Database.BaseConnection.table()}"
    - "CodeIgniter.Database.BaseBuilder.{select,distinct,from,join,groupBy,having,orderBy,limit,set,groupStart,groupEnd}()"
    - "CodeIgniter.Database.BaseBuilder.{where,orWhere,whereIn,whereNotIn,like,orLike}()"
  CodeIgniter.Database.BaseResult:
    ["CodeIgniter.Database.{BaseConnection.query,BaseBuilder.get,BaseBuilder.getWhere}()"]
sources:
  - symbol: "CodeIgniter.HTTP.IncomingRequest.get{Get,Post,Var,PostGet,GetPost,Cookie,JSON,JsonVar,RawInput,Body,HeaderLine}"
    trust: remote
    unless: { 1: "FILTER_(VALIDATE|SANITIZE_NUMBER)" }
  - { symbol: "CodeIgniter.HTTP.Files.UploadedFile.{getClientName,getClientPath,getClientMimeType}", trust: remote }
  - symbol:
      - "CodeIgniter.Database.BaseResult.get{Result,ResultArray,ResultObject,Row,RowArray,RowObject,FirstRow}"
      - "CodeIgniter.Database.BaseBuilder.{find,findAll,first,paginate}"
    trust: stored
entryPoints:
  - extends: CodeIgniter.Controller
    named: ^(?!_|initController$)
    uncalled: true
    inputs: all
    except: '^\??(int|float|bool) '
  - { extends: CodeIgniter.Controller, returns: xss, needsText: true }
stores:
  - {
      symbol: "CodeIgniter.Database.BaseBuilder.{insert,save,replace,insertBatch}",
      table: receiver,
      record: 0,
      columns: allowedFields,
    }
  - { symbol: CodeIgniter.Database.BaseBuilder.update, table: receiver, record: [0, 1], columns: allowedFields }
  - { symbol: CodeIgniter.Database.BaseConnection.query, sql: 0, values: 1 }
sinks:
  - symbol:
      - "CodeIgniter.Database.{BaseConnection.query,BaseConnection.simpleQuery,RawSql}"
      - "CodeIgniter.Database.BaseBuilder.{select,from,groupBy,orderBy}"
    class: sql
  - { symbol: CodeIgniter.Database.BaseBuilder.join, class: sql, at: [0, 1] }
  - {
      symbol: "CodeIgniter.Database.BaseBuilder.{where,orWhere,having,like,orLike}",
      class: sql,
      when: { 0: '^"|^implode' },
    }
  - { symbol: "CodeIgniter.Database.BaseBuilder.{where,orWhere,having,set}", class: sql, at: 1, when: { 2: ^false$ } }
  - { symbol: CodeIgniter.HTTP.Response.setBody, class: xss, needsText: true }
  - { symbol: CodeIgniter.HTTP.Response.redirect, class: redirect }
  - { symbol: CodeIgniter.HTTP.Response.download, class: path, when: { 1: ^null$ } }
  - { symbol: CodeIgniter.HTTP.Files.UploadedFile.move, class: path }
  - { symbol: "{,CodeIgniter.}Config.Services.curlrequest().{get,post,put,delete}", class: ssrf }
  - { symbol: "{,CodeIgniter.}Config.Services.curlrequest().request", class: ssrf, at: 1 }
sanitisers:
  - { symbol: esc, classes: [xss], html: true, when: { 1: '^("(html|attr)")?$' } }
  - { symbol: esc, classes: [xss], when: { 1: '^"(js|css|url)"$' } }
  - { symbol: CodeIgniter.Database.BaseConnection.escape, classes: [sql] }
  - { symbol: "CodeIgniter.Database.BaseConnection.{escapeString,escapeLikeString}", classes: [sql], without: '''"' }
  - { symbol: "CodeIgniter.HTTP.Files.UploadedFile.{getRandomName,guessExtension,getTempName}", classes: all }
examples:
  - class: sql
    flawed: |
      <?php class Parts extends \CodeIgniter\Controller {
        function index() { db_connect()->table('parts')->where('kind = ' . $this->request->getGet('kind'))->get(); }
      }
    safe: |
      <?php class Parts extends \CodeIgniter\Controller {
        function index() { db_connect()->table('parts')->where('kind', $this->request->getGet('kind'))->get(); }
      }
  - class: xss
    flawed: |
      <?php class Parts extends \CodeIgniter\Controller {
        function index() { return '<b>' . $this->request->getPost('name') . '</b>'; }
      }
    safe: |
      <?php class Parts extends \CodeIgniter\Controller {
        function index() { return '<b>' . esc($this->request->getPost('name')) . '</b>'; }
      }
