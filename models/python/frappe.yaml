version: 1
language: python
library: Frappe
sources:
  - { symbol: "frappe.{,local.}form_dict", trust: remote }
  - { symbol: "frappe.{get_doc,get_all,get_list,get_value,db.get_value,db.get_all,db.sql}", trust: stored }
entryPoints:
  - { annotated: frappe.whitelist, inputs: all, except: ':\s*(int|float|bool)\b' }
sinks:
  - { symbol: "frappe.db.{sql,sql_list,sql_ddl}", class: sql, at: [0, query] }
  - { symbol: frappe.render_template, class: code, review: true }
sanitisers:
  - { symbol: frappe.db.escape, classes: [sql] }
  - { symbol: "frappe.utils.{cint,flt,getdate}", classes: all }
  - { symbol: frappe.utils.escape_html, classes: [xss], html: true }
examples:
  - class: sql
    flawed: |
      import frappe
      @frappe.whitelist()
      def find(name):
          return frappe.db.sql(f"select * from tabItem where name = '{name}'")
    safe: |
      import frappe
      @frappe.whitelist()
      def find(name):
          return frappe.db.sql("select * from tabItem where name = %s", name)
