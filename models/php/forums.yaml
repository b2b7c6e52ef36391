version: 1
language: php
library: phpBB and MyBB, as their extensions see them
commonNames:
  - "{request_var,htmlspecialchars_uni}"
types:
  phpbb.db.driver.driver_interface: [phpbb.db.driver.factory]
names:
  MyBB: [$mybb]
sources:
  # phpBB escapes HTML in what it reads, but not the single quote.
  - symbol: [request_var, "phpbb.request.{request,request_interface}.variable"]
    trust: remote
    without: '<>"'
    when: { 1: '^\[?"' }
  - { symbol: "phpbb.request.{request,request_interface}.{raw_variable,untrimmed_variable}", trust: remote }
  - { symbol: "MyBB.{input,cookies}", trust: remote }
  - { symbol: MyBB.get_input, trust: remote, unless: { 1: "INPUT_(INT|FLOAT|BOOL)|^1$" } }
  - { symbol: "phpbb.db.driver.driver_interface.{sql_fetchrow,sql_fetchrowset,sql_fetchfield}", trust: stored }
sinks:
  - { symbol: ["phpbb.db.driver.driver_interface.{sql_query,sql_query_limit}", "*.write_query"], class: sql }
  - { symbol: "*.{simple_select,update_query}", class: sql, at: 2 }
  - { symbol: "*.delete_query", class: sql, at: 1 }
sanitisers:
  - { symbol: phpbb.db.driver.driver_interface.sql_escape, classes: [sql], without: '''"' }
  - { symbol: "phpbb.db.driver.driver_interface.{sql_build_array,sql_in_set,sql_like_expression}", classes: [sql] }
  - { symbol: htmlspecialchars_uni, classes: [xss], html: true }
  - { symbol: MyBB.get_input, classes: all, when: { 1: "INPUT_(INT|FLOAT|BOOL)|^1$" } }
examples:
  - class: sql
    flawed: <?php $db->simple_select('parts', '*', 'id=' . $mybb->get_input('id'));
    safe: <?php $db->simple_select('parts', '*', 'id=' . $mybb->get_input('id', MyBB::INPUT_INT));
  - class: sql
    review: true
    flawed: |
      <?php function find(\phpbb\db\driver\driver_interface $db) {
        $db->sql_query('SELECT * FROM parts WHERE id = ' . request_var('id', ''));
      }
    safe: |
      <?php function find(\phpbb\db\driver\driver_interface $db) {
        $db->sql_query('SELECT * FROM parts WHERE id = ' . request_var('id', 0));
      }
