version: 1
language: template
library: What every engine's output and includes are lowered to
sinks:
  - { symbol: __template.plain.text, class: xss, name: this output, needsSource: true }
  - { symbol: __template.plain.attribute, class: xss, name: this attribute, in: attribute, needsSource: true }
  - { symbol: __template.plain.link, class: xss, name: this link, in: link, needsSource: true }
  - { symbol: __template.plain.string, class: xss, name: this script, in: string, needsSource: true }
  - { symbol: __template.plain.script, class: xss, name: this script, in: script, needsSource: true }
  - { symbol: __template.raw.text, class: xss, name: this raw output, raw: true }
  - { symbol: __template.raw.attribute, class: xss, name: this raw attribute, in: attribute, raw: true }
  - { symbol: __template.raw.link, class: xss, name: this raw link, in: link, raw: true }
  - { symbol: __template.raw.string, class: xss, name: this script, in: string, raw: true }
  - { symbol: __template.raw.script, class: xss, name: this script, in: script, raw: true }
  - { symbol: __template.raw.unquoted, class: xss, name: this attribute without quotes, in: script, raw: true }
sanitisers:
  - { symbol: __template.escape, classes: xss, html: true }
  - { symbol: __template.auto, classes: xss, byDefault: html }
  - { symbol: __template.autoOff, classes: xss, byDefault: none }
renders:
  - { symbol: __template.include, context: 1, inherits: true }
  - { symbol: __template.render, context: 1 }
examples:
  - class: xss
    file: page.html
    flawed: |
      <p id="name"></p>
      <script>document.getElementById("name").innerHTML = location.hash;</script>
    safe: |
      <p id="name"></p>
      <script>document.getElementById("name").textContent = location.hash;</script>
