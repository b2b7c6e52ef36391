version: 1
language: javascript
library: DataTables, Bootstrap Table, jqGrid and Ext JS grids
types:
  datatables.Api: ["*.DataTable()", DataTable]
entryPoints:
  # What a cell's renderer returns is written into the page as markup.
  - passedTo: &datatables ["*.{DataTable,dataTable}", DataTable]
    at: ["last.columns.render", "last.columnDefs.render", "last.aoColumns.mRender"]
    inputs: [0, 2]
    trust: stored
    returns: xss
  - { passedTo: "*.bootstrapTable", at: 0.columns.formatter, inputs: [0, 1], trust: stored, returns: xss }
  - { passedTo: "*.jqGrid", at: 0.colModel.formatter, inputs: [0, 2], trust: stored, returns: xss }
  - passedTo: &ext ["Ext.{create,define}", "Ext.grid.{Panel,GridPanel,EditorGridPanel,ColumnModel}"]
    at: [last.columns.renderer, last.columns.items.renderer]
    inputs: [0, 2]
    trust: stored
    returns: xss
  # Columns are often made apart from their grid.
  - {
      named: "^(renderer|cellRenderer|formatter|mRender)$",
      parameters: .,
      inputs: all,
      trust: stored,
      returns: xss,
      needsText: true,
    }
sinks:
  - symbol: *datatables
    class: xss
    itself: stored
    note: &unescaped has a column that shows its data as markup
    when: { last.columns: '\{(?:(?!render)[^{}])*\bdata: "(?:(?!render)[^{}])*\}' }
  - { symbol: "datatables.Api.{row,rows}.add", class: xss }
  - symbol: "*.bootstrapTable"
    class: xss
    itself: stored
    note: *unescaped
    when: { 0.url: . }
    unless: { 0.escape: "true" }
  - symbol: "*.jqGrid"
    class: xss
    itself: stored
    note: *unescaped
    when: { 0.url: . }
    unless: { 0.autoencode: "true" }
examples:
  - class: xss
    review: true
    flawed: '$("#hosts").DataTable({ ajax: "/hosts", columns: [{ data: "name" }] });'
    safe: '$("#hosts").DataTable({ ajax: "/hosts", columns: [{ data: "name", render: DataTable.render.text() }] });'
  - class: xss
    review: true
    flawed: '$("#hosts").DataTable({ columns: [{ render: (name) => `<b>${name}</b>` }] });'
    safe: '$("#hosts").DataTable({ columns: [{ render: (name) => `<b>${_.escape(name)}</b>` }] });'
  - class: xss
    review: true
    flawed: '$("#hosts").bootstrapTable({ url: "/hosts" });'
    safe: '$("#hosts").bootstrapTable({ url: "/hosts", escape: true });'
  - class: xss
    review: true
    flawed: '$("#hosts").jqGrid({ url: "/hosts" });'
    safe: '$("#hosts").jqGrid({ url: "/hosts", autoencode: true });'
  - class: xss
    review: true
    flawed: 'Ext.create("Ext.grid.Panel", { columns: [{ renderer: (name) => "<b>" + name + "</b>" }] });'
    safe: 'Ext.create("Ext.grid.Panel", { columns: [{ renderer: (name) => Ext.String.htmlEncode(name) }] });'
  - class: xss
    review: true
    flawed: |
      columns.push({ renderer: (owner) => `<b>${owner}</b>` });
    safe: |
      columns.push({ renderer: (owner) => `<b>${Ext.htmlEncode(owner)}</b>` });
