version: 1
language: php
library: Zend Framework 1 and Magento
types:
  Zend_Controller_Action:
    - "Mage_{Core_Controller_Varien,Core_Controller_Front,Adminhtml_Controller}_Action"
    - "Magento.{Framework.App.Action.Action,Backend.App.Action}"
  Zend_Controller_Request_Http:
    - "Zend_Controller_Action.{_request,getRequest()}"
    - "{Zend_Controller_Front.getInstance(),Mage.app(),Mage_Core_Block_Abstract}.getRequest()"
    - "Magento.Framework.{App.RequestInterface,App.Request.Http,View.Element.Template.getRequest()}"
    - Zend_Controller_Request_Abstract
  Zend_Db_Adapter_Abstract:
    - "{Zend_Db.factory(),Zend_Db_Table.getDefaultAdapter(),Zend_Db_Table_Abstract.getAdapter(),Zend_Db_Table_Abstract._db}"
    - "{Magento.Framework.DB.Adapter.AdapterInterface,Magento.Framework.App.ResourceConnection.getConnection()}"
    - "*.{_getReadAdapter,_getWriteAdapter}()"
  Zend_Db_Select:
    - "{Zend_Db_Adapter_Abstract,Zend_Db_Table_Abstract}.select()"
    - "Zend_Db_Select.{from,columns,join,joinLeft,joinInner,where,orWhere,having,group,order,limit,distinct}()"
    - "*.getSelect()"
sources:
  - symbol:
      - "Zend_Controller_Request_Http.get{Param,Params,Query,Post,PostValue,Cookie,Header,RawBody,RequestUri,Content}"
      - "Zend_Controller_Action.{_getParam,getParam,_getAllParams,getAllParams}"
    trust: remote
  - symbol: "{Zend_Db_Adapter_Abstract,Zend_Db_Table_Abstract}.fetch{All,Row,One,Col,Pairs,Assoc}"
    trust: stored
variables:
  - { symbol: Zend_Controller_Action.view, fields: true }
stores:
  - { symbol: "Zend_Db_Adapter_Abstract.{insert,update}", table: 0, record: 1 }
  - { symbol: "Zend_Db_Table_Abstract.{insert,update}", record: 0 }
sinks:
  - { symbol: [Zend_Db_Expr, "Zend_Db_Select.{where,orWhere,having,orHaving,order,group}", "*.quoteInto"], class: sql }
  - symbol: "Zend_Db_Adapter_Abstract.{query,prepare,fetchAll,fetchRow,fetchOne,fetchCol,fetchPairs,fetchAssoc}"
    class: sql
  - { symbol: "Zend_Db_Table_Abstract.{fetchAll,fetchRow,delete}", class: sql, when: { 0: '^"|^implode' } }
  - { symbol: "Zend_Db_Select.{join,joinLeft,joinInner}", class: sql, at: 1 }
  - { symbol: "Zend_Controller_Action.getResponse().{setBody,appendBody}", class: xss, needsText: true }
  - symbol: "Zend_Controller_Action.{_redirectUrl,getResponse().setRedirect,_helper.redirector.gotoUrl}"
    class: redirect
  - { symbol: "Zend_Http_Client{,.setUri}", class: ssrf }
propagators:
  - { symbol: Zend_Json.decode, from: 0, as: decoded }
sanitisers:
  - symbol: [Zend_Db_Adapter_Abstract.quote, "*.quoteInto", "Zend_Db_Select.{where,orWhere,having,order,from}"]
    classes: [sql]
  - { symbol: ["Zend_View{,_Abstract}.escape", "*.{htmlEscape,escapeQuote}"], classes: [xss], html: true }
examples:
  - class: sql
    flawed: |
      <?php class PartController extends Zend_Controller_Action {
        function indexAction() { Zend_Db_Table::getDefaultAdapter()->select()->where('kind = ' . $this->_getParam('kind')); }
      }
    safe: |
      <?php class PartController extends Zend_Controller_Action {
        function indexAction() { Zend_Db_Table::getDefaultAdapter()->select()->where('kind = ?', $this->_getParam('kind')); }
      }
