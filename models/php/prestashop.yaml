version: 1
language: php
library: PrestaShop
commonNames:
  - "{Tools,Validate}"
types:
  Tools: [ToolsCore]
  Validate: [ValidateCore]
  DbCore: [Db.getInstance(), DbCore.getInstance()]
  DbQuery: [DbQueryCore, "DbQuery.{select,from,join,leftJoin,innerJoin,where,having,groupBy,orderBy,limit}()"]
  Smarty: ["*.smarty"]
sources:
  - { symbol: "Tools.{getValue,getAllValues}", trust: remote }
  - { symbol: "DbCore.{executeS,ExecuteS,getRow,getValue}", trust: stored }
renders:
  - { symbol: "Module{,Core}.display", template: 1 }
  - { symbol: "{ModuleFrontController,FrontController}{,Core}.setTemplate", template: 0 }
stores:
  - { symbol: "DbCore.{insert,update}", table: 0, record: 1 }
  - { symbol: "DbCore.{execute,Execute}", sql: 0 }
sinks:
  - { symbol: "DbCore.{execute,Execute,executeS,ExecuteS,getRow,getValue,query}", class: sql }
  - { symbol: "DbQuery.{select,join,where,having,groupBy,orderBy}", class: sql }
  # Values are put between quotes, and are not escaped.
  - { symbol: "DbCore.{insert,update,delete}", class: sql, at: 1 }
  - { symbol: DbCore.update, class: sql, at: 2 }
  - { symbol: "Tools.{redirect,redirectAdmin,redirectLink}", class: redirect }
  - { symbol: "Tools.{deleteFile,deleteDirectory,file_get_contents}", class: path }
  - { symbol: Tools.file_get_contents, class: ssrf }
propagators:
  - { symbol: "Tools.{strtolower,strtoupper,ucfirst,nl2br,stripslashes}", from: 0 }
  - { symbol: "Tools.{substr,truncate}", from: 0, as: part }
  - { symbol: "Tools.{jsonDecode,htmlentitiesDecodeUTF8}", from: 0, as: decoded }
sanitisers:
  - { symbol: [pSQL, DbCore.escape], classes: [sql], without: '''"' }
  - { symbol: bqSQL, classes: [sql] }
  - { symbol: "Tools.{safeOutput,htmlentitiesUTF8}", classes: [xss], html: true }
  - { symbol: Tools.purifyHTML, classes: [xss] }
  - { symbol: "Tools.{str2url,link_rewrite,encrypt,hash,isSubmit,getIsset,displayPrice,displayDate}", classes: all }
guards:
  - symbol: "Validate.is{Int,UnsignedInt,UnsignedId,Float,UnsignedFloat,Bool,Date,OrderWay,OrderBy,ModuleName,Md5,LanguageIsoCode}"
    test: plain
    subject: 0
examples:
  - class: sql
    flawed: <?php Db::getInstance()->getRow('select * from parts where id = ' . Tools::getValue('id'));
    safe: <?php Db::getInstance()->getRow("select * from parts where id = '" . pSQL(Tools::getValue('id')) . "'");
