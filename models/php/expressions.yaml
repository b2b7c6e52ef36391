version: 1
language: php
library: Other engines that run a template or an expression which is given as text
sinks:
  - symbol:
      - "{Latte.Loaders.StringLoader,Dwoo_Template_String,Dwoo.Template.Str,Fenom.compileCode}"
      - "{Pug,Pug.Pug,Phug.Renderer,Phug.Phug}.{renderString,displayString}"
      - "{eftec.bladeone.BladeOne.runString,LightnCandy.LightnCandy.prepare}"
      - "TYPO3{.CMS.Fluid.View.StandaloneView,Fluid.Fluid.View.TemplatePaths}.setTemplateSource"
      - "{V8Js.executeString,Lua.eval,Psy.Shell.execute}"
      - "craft.web.View.{renderString,renderObjectTemplate}"
    class: code
  - {
      symbol: "*.{createTemplate,renderString,renderObjectTemplate,fetchFromString,renderInline}",
      class: code,
      review: true,
    }
  # A stylesheet can call any function of PHP's that is registered.
  - { symbol: XSLTProcessor.importStylesheet, class: code, when: { receiver: 'registerPHPFunctions\(\)' } }
examples:
  - class: code
    flawed: |
      <?php
      $engine = new V8Js();
      $engine->executeString("greet(" . $_GET['name'] . ")");
    safe: |
      <?php
      $engine = new V8Js();
      $engine->name = $_GET['name'];
      $engine->executeString("greet(PHP.name)");
