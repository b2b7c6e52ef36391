version: 1
language: php
library: Plates, and the views of Kohana and FuelPHP
types:
  Kohana_View: ["View.{factory,forge}()", "Kohana_View.{set,bind}()"]
renders:
  - { symbol: [League.Plates.Engine.render, "$this.{insert,fetch,layout}", View.factory], template: 0, context: 1 }
variables:
  - { symbol: League.Plates.Engine.addData, context: 0 }
  - { symbol: "Kohana_View.{set,bind}", name: 0, value: 1 }
  - { symbol: Kohana_View, fields: true }
sanitisers:
  - { symbol: ["$this.{e,escape}", "{HTML,html}.{chars,specialchars,entities}"], classes: [xss], html: true }
examples:
  - class: xss
    files:
      index.php: <?php echo (new League\Plates\Engine('views'))->render('part', ['name' => $_GET['name']]);
    file: views/part.php
    flawed: <b><?= $name ?></b>
    safe: <b><?= $this->e($name) ?></b>
