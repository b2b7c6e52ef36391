version: 1
language: php
library: Silverstripe
commonNames:
  - "{Convert,DataObject,PageController,ContentController}"
types:
  SilverStripe.Control.Controller:
    - "SilverStripe.{CMS.Controllers.ContentController,Admin.LeftAndMain,Control.RequestHandler,Control.Controller.curr()}"
    - "{ContentController,Page_Controller,PageController,LeftAndMain}"
  SilverStripe.Control.HTTPRequest: [SS_HTTPRequest, "SilverStripe.Control.Controller.{request,getRequest()}"]
  SilverStripe.Core.Convert: [Convert]
  SilverStripe.ORM.DataObject: [DataObject, SiteTree, SilverStripe.CMS.Model.SiteTree]
  SilverStripe.ORM.DataList:
    - SilverStripe.ORM.DataObject.get()
    - "SilverStripe.ORM.DataList.{filter,exclude,where,sort,limit,leftJoin,innerJoin}()"
sources:
  - symbol:
      - "SilverStripe.Control.HTTPRequest.{getVar,getVars,postVar,postVars,requestVar,requestVars,param,allParams,Item}"
      - "SilverStripe.Control.{HTTPRequest.getBody,HTTPRequest.getHeader,Controller.urlParams}"
    trust: remote
  - { symbol: "SilverStripe.ORM.DataObject.{get,get_one,get_by_id}", trust: stored }
sinks:
  - symbol:
      - "SilverStripe.ORM.{DB.query,DB.prepared_query}"
      - "SilverStripe.ORM.DataList.{sort,orderBy}"
    class: sql
  - { symbol: "SilverStripe.ORM.DataList.{where,whereAny}", class: sql, when: { 0: '^\[?"|^implode' } }
  - { symbol: "SilverStripe.ORM.DataObject.{get,get_one}", class: sql, at: 1, when: { 1: '^"|^implode' } }
  - { symbol: "{SilverStripe.Forms.,}LiteralField{,.create}", class: xss, at: 1 }
  - { symbol: SilverStripe.Control.Controller.redirect, class: redirect }
  - { symbol: SilverStripe.View.SSViewer.fromString, class: code }
sanitisers:
  - { symbol: "SilverStripe.Core.Convert.raw2{xml,att,htmlatt}", classes: [xss], html: true }
  - { symbol: SilverStripe.Core.Convert.raw2sql, classes: [sql], without: '''"' }
  - { symbol: "SilverStripe.Core.Convert.raw2{url,htmlid}", classes: all }
guards:
  - { symbol: "{SilverStripe.Control.,}Director.is_site_url", test: local, subject: 0 }
examples:
  - class: sql
    flawed: |
      <?php class Part extends \SilverStripe\ORM\DataObject {}
      function find(\SilverStripe\Control\HTTPRequest $asked) { Part::get()->where('Kind = ' . $asked->getVar('kind')); }
    safe: |
      <?php class Part extends \SilverStripe\ORM\DataObject {}
      function find(\SilverStripe\Control\HTTPRequest $asked) { Part::get()->filter('Kind', $asked->getVar('kind')); }
