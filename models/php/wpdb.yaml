version: 1
language: php
library: WordPress's database
types:
  wpdb: [$wpdb]
names:
  wpdb: [$wpdb, wpdb]
sources:
  - { symbol: "wpdb.{get_results,get_row,get_var,get_col}", trust: stored }
sinks:
  - { symbol: ["wpdb.{query,get_results,get_row,get_var,get_col,prepare}", dbDelta], class: sql }
stores:
  - { symbol: "wpdb.{insert,update,replace}", table: 0, record: 1 }
  - { symbol: wpdb.query, sql: 0 }
  - { symbol: wpdb.prepare, sql: 0, values: rest }
propagators:
  - { symbol: [wpdb.esc_like, like_escape], from: 0 }
sanitisers:
  - { symbol: [wpdb.prepare, sanitize_sql_orderby], classes: [sql] }
  - { symbol: [esc_sql, "wpdb.{escape,_escape,_real_escape}"], classes: [sql], without: '''"' }
  - symbol: "wpdb.{prefix,base_prefix,insert_id,get_charset_collate,get_blog_prefix,query,insert,update,delete}"
    classes: all
  - symbol: "wpdb.{posts,postmeta,users,usermeta,options,comments,commentmeta,terms,term_taxonomy,term_relationships}"
    classes: all
examples:
  - class: sql
    flawed: |
      <?php function part() {
        global $wpdb;
        return $wpdb->get_row("select * from {$wpdb->prefix}parts where id = " . sanitize_text_field($_GET['id']));
      }
    safe: |
      <?php function part() {
        global $wpdb;
        return $wpdb->get_row($wpdb->prepare("select * from {$wpdb->prefix}parts where id = %s", $_GET['id']));
      }
  - class: sql
    review: true
    flawed: <?php $wpdb->query('delete from parts where id = ' . esc_sql($_GET['id']));
    safe: <?php $wpdb->query("delete from parts where id = '" . esc_sql($_GET['id']) . "'");
