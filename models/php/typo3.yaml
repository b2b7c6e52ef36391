version: 1
language: php
library: TYPO3
types:
  TYPO3.CMS.Core.Utility.GeneralUtility: [t3lib_div]
  TYPO3.CMS.Core.Database.DatabaseConnection: [$TYPO3_DB]
  Doctrine.QueryBuilder: [TYPO3.CMS.Core.Database.Query.QueryBuilder, "*.getQueryBuilderForTable()"]
sources:
  - symbol:
      - "TYPO3.CMS.Core.Utility.GeneralUtility.{_GP,_GET,_POST,_GPmerged}"
      - "TYPO3.CMS.Extbase.Mvc.Controller.ActionController.request.{getArgument,getArguments}"
      - "{tslib_pibase,TYPO3.CMS.Frontend.Plugin.AbstractPlugin}.piVars"
    trust: remote
entryPoints:
  - extends: TYPO3.CMS.Extbase.Mvc.Controller.ActionController
    named: Action$
    inputs: all
    except: '^(?!\??(string|mixed|array) |\$)'
  - { extends: TYPO3Fluid.Fluid.Core.ViewHelper.AbstractViewHelper, named: ^renderStatic$, inputs: [0], trust: stored }
sinks:
  - symbol: "TYPO3.CMS.Core.Database.DatabaseConnection.{sql_query,exec_SELECTquery,exec_SELECTgetRows,exec_DELETEquery}"
    class: sql
    at: arguments
  - { symbol: TYPO3.CMS.Core.Database.DatabaseConnection.exec_UPDATEquery, class: sql, at: 1 }
  - { symbol: "*.statement", class: sql, needsText: true }
  - { symbol: TYPO3.CMS.Core.Utility.GeneralUtility.getUrl, class: ssrf }
  - { symbol: "TYPO3.CMS.Core.Utility.GeneralUtility.{writeFile,rmdir,getFilesInDir}", class: path }
  - { symbol: TYPO3.CMS.Core.Utility.CommandUtility.exec, class: command }
  - { symbol: TYPO3.CMS.Extbase.Mvc.Controller.ActionController.redirectToUri, class: redirect }
propagators:
  - { symbol: TYPO3.CMS.Core.Utility.GeneralUtility.makeInstance, from: 0, as: same }
  - { symbol: TYPO3.CMS.Core.Utility.GeneralUtility.trimExplode, from: 1, as: part }
sanitisers:
  - { symbol: TYPO3.CMS.Core.Database.DatabaseConnection.fullQuoteStr, classes: [sql] }
  - { symbol: TYPO3.CMS.Core.Database.DatabaseConnection.quoteStr, classes: [sql], without: '''"' }
  - { symbol: TYPO3.CMS.Core.Utility.GeneralUtility.quoteJSvalue, classes: [xss] }
  - { symbol: TYPO3.CMS.Core.Utility.GeneralUtility.sanitizeLocalUrl, classes: [redirect] }
  - { symbol: TYPO3.CMS.Core.Utility.GeneralUtility.intExplode, classes: all }
examples:
  - class: sql
    flawed: <?php $GLOBALS['TYPO3_DB']->exec_SELECTquery('*', 'parts', 'kind = ' . t3lib_div::_GP('kind'));
    safe: |
      <?php $kind = $GLOBALS['TYPO3_DB']->fullQuoteStr(t3lib_div::_GP('kind'), 'parts');
      $GLOBALS['TYPO3_DB']->exec_SELECTquery('*', 'parts', "kind = $kind");
