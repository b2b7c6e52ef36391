version: 1
language: php
library: MantisBT, as its plug-ins see it
commonNames:
  - "gpc_get{,_string,_string_array,_cookie,_int,_int_array,_bool}"
  - "string_{attribute,display,display_line,display_links,display_line_links,html_specialchars,url,sanitize_url}"
  - "{db_query,db_query_bound,db_fetch_array,db_result,db_prepare_int,plugin_config_get,plugin_config_set}"
  - "{helper_ensure_confirmed,print_header_redirect,html_meta_redirect,print_link,print_bracket_link}"
sources:
  - { symbol: "gpc_get{,_string,_string_array,_cookie}", trust: remote }
  - { symbol: [db_fetch_array, db_result, plugin_config_get], trust: stored }
stores:
  - { symbol: [db_query, db_query_bound], sql: 0, values: 1 }
  - { symbol: plugin_config_set, key: 0, values: 1 }
sinks:
  - { symbol: [db_query, db_query_bound], class: sql }
  - { symbol: helper_ensure_confirmed, class: xss }
  - { symbol: html_meta_redirect, class: redirect, when: { 2: "^false$" } }
sanitisers:
  - { symbol: "string_{attribute,html_specialchars}", classes: [xss], html: true }
  - { symbol: "string_{display,display_line,display_links,display_line_links,url}", classes: [xss] }
  - { symbol: string_sanitize_url, classes: [redirect] }
  - { symbol: ["gpc_get_{int,int_array,bool}", db_prepare_int], classes: all }
examples:
  - class: xss
    flawed: <?php helper_ensure_confirmed('Remove ' . gpc_get_string('name') . '?', 'Remove');
    safe: <?php helper_ensure_confirmed('Remove ' . string_attribute(gpc_get_string('name')) . '?', 'Remove');
  - class: sql
    flawed: <?php db_query('SELECT * FROM parts WHERE id = ' . gpc_get('id'));
    safe: <?php db_query('SELECT * FROM parts WHERE id = ' . gpc_get_int('id'));
