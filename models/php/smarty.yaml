version: 1
language: php
library: Smarty
types:
  Smarty:
    - "{SmartyBC,Smarty.createTemplate()}"
    - "Smarty_Internal_{Data,Template,TemplateBase}"
    - "Smarty.{Smarty,Data,Template,TemplateBase}"
names:
  Smarty: [$smarty, smarty, _smarty, $xoopsTpl, $icmsTpl]
renders:
  - { symbol: "Smarty.{display,fetch,createTemplate}", template: 0 }
variables:
  - { symbol: "Smarty.{assign,assignByRef,assign_by_ref,assignGlobal,append}", name: 0, value: 1, when: { 1: . } }
  - { symbol: Smarty.assign, context: 0, unless: { 1: . } }
escaping:
  - { symbol: Smarty.setEscapeHtml, when: { 0: "true" }, engines: [smarty], escapes: html }
  - { symbol: Smarty.escape_html, when: { value: "true" }, engines: [smarty], escapes: html }
  - symbol: "Smarty.{setDefaultModifiers,addDefaultModifiers}"
    when: { 0: escape }
    engines: [smarty]
    escapes: html
  - { symbol: Smarty.default_modifiers, when: { value: escape }, engines: [smarty], escapes: html }
  - { symbol: "Smarty.{loadFilter,registerFilter}", when: { 0: '^"variable"$' }, engines: [smarty], escapes: html }
sinks:
  - {
      symbol: ["Smarty.{display,fetch,createTemplate}", "*.{display,fetch}"],
      class: code,
      when: { 0: '^"(string|eval):' },
    }
  - { symbol: "Smarty.{display,fetch,createTemplate}", class: path, unless: { 0: '^"(string|eval):' } }
sanitisers:
  # What a template prints is judged in the template.
  - { symbol: Smarty.fetch, classes: [xss] }
examples:
  - class: code
    flawed: <?php (new Smarty())->display('string:Dear ' . $_GET['name']);
    safe: |
      <?php $page = new Smarty();
      $page->assign('name', $_GET['name']);
      $page->display('string:Dear {$name|escape}');
