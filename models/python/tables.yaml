version: 1
language: python
library: The cells of z3c.table, Flask-Admin and WTForms
entryPoints:
  # What a column returns is written into the page as markup.
  - { named: "^(renderCell|getLinkContent)$", classNamed: ., inputs: [0], trust: stored, returns: xss }
  - { parameters: "^(v|view), (c|ctx|context), (m|model), (p|name)$", inputs: [2], trust: stored }
  - { named: ^__call__$, parameters: '^field\b', when: { imports: '\bwtforms\b' }, inputs: [0], trust: stored }
examples:
  - class: xss
    review: true
    flawed: |
      class Owner(Column):
          def renderCell(self, item):
              return item.owner
    safe: |
      import html
      class Owner(Column):
          def renderCell(self, item):
              return html.escape(item.owner)
