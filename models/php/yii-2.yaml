version: 1
language: php
library: Yii 2 and Craft
types:
  yii.web.Application: ["{Yii,Craft,yii.BaseYii}.app"]
  yii.web.Controller: ["yii.rest.{Controller,ActiveController}", craft.web.Controller]
  yii.web.Request: ["yii.web.Application.{request,getRequest()}", yii.web.Controller.request, craft.web.Request]
  yii.web.Response: ["yii.web.Application.{response,getResponse()}", yii.web.Controller.response]
  yii.web.View: ["yii.web.Application.{view,getView()}", "yii.web.Controller.{view,getView()}"]
  yii.db.Connection: ["yii.web.Application.{db,getDb()}", yii.db.ActiveRecord.getDb(), yii.db.Migration.db]
  yii.db.Command:
    - "yii.db.{Connection,Query}.createCommand()"
    - "yii.db.Command.{bindValue,bindValues,bindParam}()"
  yii.db.ActiveRecord: [craft.db.ActiveRecord]
  yii.db.Query:
    - "{yii.db.ActiveQuery,craft.db.Query,yii.db.ActiveRecord.find(),yii.db.ActiveRecord.findBySql()}"
    - "yii.db.ActiveRecord.{hasMany,hasOne}()"
    - "yii.db.Query.{select,addSelect,distinct,from,where,andWhere,orWhere,filterWhere,andFilterWhere,orFilterWhere}()"
    - "yii.db.Query.{join,innerJoin,leftJoin,joinWith,with,groupBy,having,orderBy,addOrderBy,limit,offset,asArray}()"
  yii.helpers.Html: ["yii.{bootstrap,bootstrap4,bootstrap5}.Html", yii.helpers.BaseHtml, craft.helpers.Html]
sources:
  - symbol:
      - "yii.web.Request.{get,post,queryParams,bodyParams,rawBody,referrer,userAgent,url,pathInfo,queryString,headers}"
      - "yii.web.Request.get{QueryParam,QueryParams,BodyParam,BodyParams,RawBody,Referrer,UserAgent,Url,PathInfo,Headers}"
      - "yii.web.Request.get{Param,RequiredParam,RequiredBodyParam,RequiredQueryParam,QueryString,AbsoluteUrl}"
    trust: remote
  - symbol:
      - "yii.db.{ActiveRecord.findOne,ActiveRecord.findAll,Query.one,Query.all,Query.each,Query.column,Query.scalar}"
      - "yii.db.Command.{queryAll,queryOne,queryColumn,queryScalar}"
      - yii.web.Application.user.identity
    trust: stored
entryPoints:
  - { extends: yii.web.Controller, named: "^action[A-Z]", inputs: all, except: '^(?!\??(string|mixed|array) |\$)' }
  - { extends: yii.web.Controller, named: "^action[A-Z]", returns: xss, needsText: true }
  - { extends: yii.base.Action, named: ^run$, inputs: all, except: '^(?!\??(string|mixed|array) |\$)' }
renders:
  - { symbol: "yii.web.Controller.{render,renderPartial,renderAjax}", template: 0, context: 1 }
  - symbol: ["yii.{base.Widget,web.View}.{render,renderFile}", "{yii.web.Controller,yii.web.View}.renderTemplate"]
    template: 0
    context: 1
stores:
  - { symbol: "yii.db.Command.{insert,update,upsert}", table: 0, record: 1 }
  - { symbol: "yii.db.ActiveRecord.{load,setAttributes,updateAttributes,updateAll}", table: receiver, record: 0 }
  - { symbol: "yii.db.ActiveRecord.{save,insert}", table: receiver, record: receiver }
sinks:
  - { symbol: "yii.db.{Connection.createCommand,Command.setSql,Expression,ActiveRecord.findBySql}", class: sql }
  # A condition that is an array is bound. A column that holds a bracket is not quoted.
  - symbol: ["yii.db.Query.{where,andWhere,orWhere,having,andHaving,onCondition}", yii.db.ActiveRecord.deleteAll]
    class: sql
    when: { 0: '^"|^implode' }
  - symbol: "yii.db.Query.{select,addSelect,from,groupBy,addGroupBy,orderBy,addOrderBy}"
    class: sql
    unless: { 0: '^\{' }
  - symbol: ["yii.db.Query.{innerJoin,leftJoin,rightJoin}", yii.db.ActiveRecord.updateAll]
    class: sql
    at: 1
    when: { 1: '^"|^implode' }
  - { symbol: yii.web.Controller.renderContent, class: xss }
  - { symbol: yii.web.View.registerJs, class: xss }
  # An array is a route of the application's own.
  - { symbol: "yii.web.{Controller,Response}.redirect", class: redirect, unless: { 0: '^[\[{]' } }
  - symbol:
      - "yii.web.{Response.sendFile,Response.xSendFile,UploadedFile.getInstance().saveAs,Controller.renderFile}"
      - "yii.helpers.FileHelper.{unlink,removeDirectory,createDirectory,findFiles}"
    class: path
  - { symbol: "yii.web.View.{renderString,renderObjectTemplate}", class: code }
propagators:
  # The content of a tag is not encoded, but its attributes are.
  - { symbol: "yii.helpers.Html.{a,label,button,submitButton,mailto}", from: 0 }
  - { symbol: yii.helpers.Html.tag, from: 1 }
  - { symbol: [yii.helpers.Html.decode, yii.helpers.Json.decode], from: 0, as: decoded }
  - { symbol: "{Yii,Craft}.t", from: [1, 2] }
  - { symbol: [Yii.getAlias, "yii.helpers.StringHelper.{truncate,truncateWords}"], from: 0 }
  - { symbol: "yii.helpers.ArrayHelper.{getValue,map,getColumn}", from: 0 }
  - { symbol: yii.helpers.ArrayHelper.merge, from: arguments, as: same }
  - { symbol: "yii.db.ActiveRecord.{findOne,findAll}", from: receiver, as: same }
sanitisers:
  - { symbol: [yii.helpers.Html.encode, "yii.web.Application.formatter.{asText,asNtext}"], classes: [xss], html: true }
  - symbol:
      - "yii.helpers.Html.{img,input,textInput,hiddenInput,textarea,checkbox,dropDownList,beginForm,beginTag,ul,ol}"
      - "yii.helpers.{HtmlPurifier.process,Json.htmlEncode}"
      - "yii.web.Controller.{render,renderPartial,renderAjax,renderTemplate,asJson}"
      - "{yii.base.Widget,yii.grid.GridView,yii.widgets.DetailView,yii.widgets.ListView,yii.widgets.LinkPager}.widget"
      - "yii.widgets.ActiveForm.begin().field"
    classes: [xss]
  - { symbol: yii.helpers.Url.to, classes: [xss, redirect, ssrf], when: { 0: '^[\[{]' } }
  - symbol: ["yii.helpers.Url.{toRoute,current}", yii.web.Application.urlManager.createUrl]
    classes: [xss, redirect, ssrf]
  - { symbol: yii.db.Connection.quoteValue, classes: [sql] }
  - symbol:
      [yii.helpers.Inflector.slug, "yii.web.Application.formatter.as{Date,Datetime,Integer,Decimal,Currency,Boolean}"]
    classes: all
examples:
  - class: sql
    flawed: |
      <?php class Part extends \yii\db\ActiveRecord {}
      class PartController extends \yii\web\Controller {
        function actionShow($name) { Part::find()->limit(1)->where("name = '$name'")->one(); }
      }
    safe: |
      <?php class Part extends \yii\db\ActiveRecord {}
      class PartController extends \yii\web\Controller {
        function actionShow($name) { Part::find()->limit(1)->where(['name' => $name])->one(); }
      }
  - class: xss
    flawed: <?php echo \yii\helpers\Html::a(Yii::$app->request->get('name'), ['part/index']);
    safe: <?php echo \yii\helpers\Html::a('Back', ['part/index', 'name' => Yii::$app->request->get('name')]);
  - class: redirect
    flawed: <?php Yii::$app->response->redirect(Yii::$app->request->post('next'));
    safe: <?php Yii::$app->response->redirect(['part/index', 'next' => Yii::$app->request->post('next')]);
