version: 1
language: php
library: ADOdb, RedBean, and PEAR's DB and MDB2
types:
  ADOConnection: ["{ADONewConnection,NewADOConnection,adoNewConnection,newADOConnection}()"]
  ADORecordSet: ["ADOConnection.{Execute,execute,SelectLimit,selectLimit,Query,query}()"]
sources:
  - symbol:
      - "ADOConnection.{G,g}et{One,Row,All,Col,Assoc,Array}"
      - "ADORecordSet.{fields,Fields,{F,f}etch{Row,Obj,NextObject},{G,g}et{Rows,Array,RowAssoc}}"
      - "*.{FetchRow,fetchRow,GetOne,GetRow,GetAll,GetCol,GetAssoc,queryAll,queryRow,queryOne,queryCol}"
      - "{R,RedBeanPHP.R}.get{All,Row,Col,Cell,Assoc}"
    trust: stored
sinks:
  - symbol:
      - "ADOConnection.{Execute,execute,Query,query,Prepare,prepare,SelectLimit,selectLimit,PageExecute,pageExecute}"
      - "ADOConnection.{G,g}et{One,Row,All,Col,Assoc,Array}"
      - "{R,RedBeanPHP.R}.{exec,get{All,Row,Col,Cell,Assoc}}"
    class: sql
  - symbol:
      ["*.{Execute,SelectLimit,selectLimit,limitQuery,query{All,Row,One,Col}}", "*.{G,g}et{One,Row,All,Col,Assoc}"]
    class: sql
    needsText: true
sanitisers:
  - { symbol: [ADONewConnection, NewADOConnection, "ADOConnection.{Param,param,Insert_ID}"], classes: all }
  - { symbol: ["ADOConnection.{qstr,qStr,Quote,quote,DBDate,DBTimeStamp}", "*.{qstr,qStr,quoteSmart}"], classes: sql }
  - { symbol: ["ADOConnection.{addq,addQ}", "*.escapeSimple"], classes: sql, without: '''"' }
stores:
  - { symbol: ["ADOConnection.{Execute,execute}", "*.Execute"], sql: 0, values: 1 }
  - { symbol: "ADOConnection.{AutoExecute,autoExecute,Replace,replace}", table: 0, record: 1 }
examples:
  - class: sql
    flawed: |
      <?php $db = ADONewConnection('mysqli'); $db->GetRow('select * from t where name = ' . $_GET['name']);
    safe: |
      <?php $db = ADONewConnection('mysqli'); $db->GetRow('select * from t where name = ' . $db->qstr($_GET['name']));
