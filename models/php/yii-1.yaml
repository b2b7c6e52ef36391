version: 1
language: php
library: Yii 1
types:
  CWebApplication: ["Yii{,Base}.app()"]
  CHttpRequest: ["CWebApplication.{request,getRequest()}"]
  CDbConnection: ["CWebApplication.{db,getDb()}", CActiveRecord.getDbConnection()]
  CDbCommand:
    - CDbConnection.createCommand()
    - "CDbCommand.{select,selectDistinct,from,where,andWhere,orWhere,join,leftJoin,group,having,order,limit,offset}()"
    - "CDbCommand.{bindValue,bindValues,bindParam}()"
  CActiveRecord: ["*.model()", "CActiveRecord.{with,resetScope}()"]
sources:
  - symbol:
      - "CHttpRequest.get{Param,Query,Post,Put,Delete,RawBody,Url,RequestUri,QueryString,PathInfo,UrlReferrer,UserAgent}"
      - "CHttpRequest.{url,requestUri,queryString,pathInfo,urlReferrer,userAgent,cookies}"
    trust: remote
  - symbol:
      - "CActiveRecord.find{,All}{,ByPk,ByAttributes,BySql}"
      - "CDbCommand.{queryAll,queryRow,queryColumn,queryScalar}"
    trust: stored
entryPoints:
  - { extends: CController, named: "^action[A-Z]", inputs: all, except: '^\??(int|float|bool) ' }
renders:
  - { symbol: "CController.{render,renderPartial}", template: 0, context: 1 }
  - { symbol: CWidget.render, template: 0, context: 1 }
stores:
  - { symbol: "CDbCommand.{insert,update}", table: 0, record: 1 }
  - { symbol: CActiveRecord.setAttributes, table: receiver, record: 0 }
  - { symbol: "CActiveRecord.{save,insert}", table: receiver, record: receiver }
sinks:
  - symbol:
      - "{CDbConnection.createCommand,CDbExpression,CDbCriteria.addCondition}"
      - "CDbCommand.{select,selectDistinct,from,group,order,setText}"
      - "CActiveRecord.{findBySql,findAllBySql,countBySql}"
    class: sql
  - symbol: ["CDbCommand.{where,andWhere,orWhere,having}", "CActiveRecord.{find,findAll,count,exists,deleteAll}"]
    class: sql
    when: { 0: '^"|^implode' }
  - symbol: ["CActiveRecord.{find,findAll,count}", CDbCriteria]
    class: sql
    at: [0.condition, 0.order]
    when: { 0: '^\{' }
  - { symbol: "CDbCriteria.{condition,order,group,having,join,select}", class: sql, at: value }
  - { symbol: "CDbCommand.{join,leftJoin}", class: sql, at: 1, when: { 1: '^"|^implode' } }
  - { symbol: CController.renderText, class: xss }
  - { symbol: "{CController,CHttpRequest}.redirect", class: redirect, unless: { 0: '^[\[{]' } }
  - { symbol: [CHttpRequest.xSendFile, CUploadedFile.getInstance().saveAs], class: path }
  - { symbol: CComponent.evaluateExpression, class: code }
propagators:
  - { symbol: "CHtml.{link,label,ajaxLink,htmlButton}", from: 0 }
  - { symbol: CHtml.tag, from: 2 }
  - { symbol: [CHtml.decode, CJSON.decode], from: 0, as: decoded }
sanitisers:
  - { symbol: CHtml.encode, classes: [xss], html: true }
  - symbol:
      - "CHtml.{image,textField,hiddenField,textArea,checkBox,dropDownList,beginForm,openTag,submitButton,listData}"
      - "CHtml.active{TextField,HiddenField,TextArea,CheckBox,DropDownList,Label,LabelEx}"
      - "{CHtmlPurifier.purify,CJavaScript.encode,CJavaScript.quote,CJSON.encode}"
      - "CController.{render,renderPartial,widget}"
    classes: [xss]
  - { symbol: "{CController,CWebApplication}.{createUrl,createAbsoluteUrl}", classes: [xss, redirect, ssrf] }
  - { symbol: CDbConnection.quoteValue, classes: [sql] }
examples:
  - class: sql
    flawed: |
      <?php $rows = new CDbCriteria;
      $rows->condition = 'kind = ' . Yii::app()->request->getParam('kind');
    safe: |
      <?php $rows = new CDbCriteria;
      $rows->compare('kind', Yii::app()->request->getParam('kind'));
  - class: xss
    flawed: |
      <?php class PartController extends CController { function actionShow($name) { echo CHtml::link($name, '#'); } }
    safe: |
      <?php class PartController extends CController { function actionShow($name) { echo CHtml::encode($name); } }
