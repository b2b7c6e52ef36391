version: 1
language: php
library: Twig
types:
  Twig.Environment: [Twig_Environment]
  Twig.TemplateWrapper: ["Twig.Environment.{load,loadTemplate,resolveTemplate}()"]
names:
  Twig.Environment: [$twig, twig]
renders:
  - { symbol: "Twig.Environment.{render,display}", template: 0, context: 1 }
  - { symbol: "Twig.TemplateWrapper.{render,display}", template: receiver/0, context: 0 }
  - { symbol: "Twig.TemplateWrapper.{renderBlock,displayBlock}", template: receiver/0, context: 1 }
  - { symbol: "{Timber,Timber.Timber}.{render,compile}", template: 0, context: 1, escapes: none }
variables:
  - { symbol: Twig.Environment.addGlobal, name: 0, value: 1 }
escaping:
  - { symbol: Twig.Environment, when: { 1: "autoescape: false" }, engines: [twig], escapes: none }
entryPoints:
  # A filter or function that calls itself safe is printed as it is, whatever a template gives it.
  - passedTo: ["Twig.Twig{Filter,Function}", "Twig_Simple{Filter,Function}"]
    at: 1
    when: { 2: is_safe }
    unless: { 2: pre_escape }
    inputs: all
    except: '^(?!\??(string|mixed) |\$)|\$(context|env)$'
    trust: stored
    returns: xss
  - passedTo: ["Twig.Twig{Filter,Function}", "Twig_Simple{Filter,Function}"]
    at: 1
    unless: { 2: "needs_|pre_escape" }
    helper: true
sinks:
  - { symbol: [Twig.Environment.createTemplate, Twig.Loader.ArrayLoader, Twig_Loader_Array], class: code }
  - { symbol: [Twig.Loader.ArrayLoader.setTemplate, Twig_Loader_Array.setTemplate], class: code, at: 1 }
  - { symbol: [Twig.Markup, Twig_Markup], class: xss, raw: true }
  - { symbol: [twig_template_from_string, "{Timber,Timber.Timber}.{compile_string,render_string}"], class: code }
  - {
      symbol: "Twig.Environment.{render,display,loadTemplate}",
      class: code,
      when: { receiver: Loader_String|StringLoader\( },
    }
sanitisers:
  # What a template prints is judged in the template.
  - symbol: ["Twig.{Environment,TemplateWrapper}.render", Twig.TemplateWrapper.renderBlock, twig_escape_filter]
    classes: [xss]
examples:
  - class: code
    flawed: <?php function greet(\Twig\Environment $engine) { $engine->createTemplate('Dear ' . $_GET['name']); }
    safe: <?php function greet(\Twig\Environment $engine) { $engine->createTemplate('Dear {{ n }}')->render(['n' => $_GET['name']]); }
  - class: xss
    review: true
    flawed: <?php new \Twig\TwigFilter('bold', fn ($text) => "<b>$text</b>", ['is_safe' => ['html']]);
    safe: <?php new \Twig\TwigFilter('bold', fn ($text) => '<b>' . htmlspecialchars($text) . '</b>', ['is_safe' => ['html']]);
