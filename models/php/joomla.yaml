version: 1
language: php
library: Joomla
types:
  Joomla.CMS.Factory: [JFactory]
  Joomla.Application: ["Joomla.CMS.{Factory.getApplication(),Application.CMSApplication}", Joomla.Controller.app]
  Joomla.Controller:
    - "JController{,Legacy,Form,Admin}"
    - "Joomla.CMS.MVC.Controller.{Base,Form,Admin}Controller"
  Joomla.Input.Input:
    - "{JInput,Joomla.CMS.Input.Input,Joomla.Controller.input,Joomla.Application.input,Joomla.Application.getInput()}"
    - "Joomla.Input.Input.{post,cookie,json}"
  Joomla.Database.DatabaseDriver:
    - "{JDatabaseDriver,Joomla.Database.DatabaseInterface,Joomla.Database.DatabaseDriver.setQuery()}"
    - "*.{getDbo,getDBO}()"
  Joomla.Database.DatabaseQuery:
    - "Joomla.Database.DatabaseDriver.{getQuery,createQuery}()"
    - "Joomla.Database.DatabaseQuery.{select,from,where,having,group,order,join,leftJoin,innerJoin}()"
    - "Joomla.Database.DatabaseQuery.{update,set,insert,columns,values,delete,bind}()"
sources:
  # The default filter keeps only letters, digits, dots and hyphens.
  - symbol: [Joomla.Input.Input.get]
    trust: remote
    when: { 2: &text '^"(raw|string|html|array|none|unknown|trim)"$' }
  - symbol: [JRequest.getVar, Joomla.Application.getUserStateFromRequest]
    trust: remote
    unless: { 3: '^"(u?int|integer|float|bool|word|cmd|alnum)' }
  - { symbol: ["Joomla.Input.Input.{getString,getRaw,getHtml,getArray}", "JRequest.{getString,get}"], trust: remote }
  - symbol: "Joomla.Database.DatabaseDriver.load{Object,ObjectList,Assoc,AssocList,Row,RowList,Result,Column}"
    trust: stored
stores:
  - { symbol: "Joomla.Database.DatabaseDriver.{insertObject,updateObject}", table: 0, record: 1 }
sinks:
  - { symbol: Joomla.Database.DatabaseDriver.setQuery, class: sql, unless: { 0: '(get|create)Query\(' } }
  - symbol: "Joomla.Database.DatabaseQuery.{select,from,where,having,group,order,leftJoin,innerJoin,set,values}"
    class: sql
  - { symbol: Joomla.Database.DatabaseQuery.join, class: sql, at: rest }
  - { symbol: [Joomla.Application.redirect, Joomla.Controller.setRedirect], class: redirect }
  - symbol: "{JFile,JFolder,Joomla.CMS.Filesystem.File,Joomla.CMS.Filesystem.Folder,Joomla.Filesystem.File}.{read,write,delete,files}"
    class: path
  - { symbol: "{JFile,Joomla.CMS.Filesystem.File,Joomla.Filesystem.File}.{upload,copy,move}", class: path, at: 1 }
  - { symbol: "{JHttpFactory,Joomla.CMS.Http.HttpFactory}.getHttp().{get,post,head}", class: ssrf }
propagators:
  - { symbol: "{JText,Joomla.CMS.Language.Text}.{_,sprintf,plural}", from: arguments }
  - { symbol: "{JRoute,Joomla.CMS.Router.Route}._", from: 0 }
sanitisers:
  - { symbol: "Joomla.Database.{DatabaseDriver,DatabaseQuery}.{quote,Quote,q,quoteName,qn}", classes: [sql] }
  - { symbol: "Joomla.Database.{DatabaseDriver,DatabaseQuery}.{escape,getEscaped}", classes: [sql], without: '''"' }
  - { symbol: "{JFile,Joomla.CMS.Filesystem.File,Joomla.Filesystem.File}.makeSafe", classes: all }
  - { symbol: "{Joomla.Input.Input,JRequest}.get{Int,Uint,Float,Bool,Word,Cmd,Alnum}", classes: all }
  - { symbol: "{JRoute,Joomla.CMS.Router.Route}._", classes: [xss], unless: { 1: "false" } }
guards:
  - { symbol: jexit, test: never, throws: true }
examples:
  - class: sql
    flawed: |
      <?php $kind = JFactory::getApplication()->input->getString('kind');
      JFactory::getDbo()->getQuery(true)->select('*')->where("kind = '$kind'");
    safe: |
      <?php $kind = JFactory::getApplication()->input->getString('kind');
      $db = JFactory::getDbo();
      $db->getQuery(true)->select('*')->where('kind = ' . $db->quote($kind));
