version: 1
language: php
library: Moodle
types:
  moodle_database: [$DB]
sources:
  - symbol: "required_param{,_array}"
    trust: remote
    unless: { 1: &plain "^PARAM_(INT|FLOAT|BOOL|ALPHA|SAFE|PLUGIN|COMPONENT|SEQUENCE|LANG|FILE)" }
  - { symbol: "optional_param{,_array}", trust: remote, unless: { 2: *plain } }
  - { symbol: "moodle_database.get_{record,records,field,recordset}{,_sql,_select}", trust: stored }
stores:
  - { symbol: "moodle_database.{insert_record,update_record}", table: 0, record: 1 }
sinks:
  - symbol: "moodle_database.{get_record,get_records,get_field,get_recordset,get_fieldset,count_records}_sql"
    class: sql
  - symbol: "moodle_database.{get_record,get_records,get_recordset,count_records,delete_records}_select"
    class: sql
    at: 1
  - { symbol: moodle_database.get_records, class: sql, at: 2 }
  - { symbol: download_file_content, class: ssrf }
propagators:
  - { symbol: ["html_writer.{tag,link}"], from: 1 }
  - { symbol: "html_writer.{div,span}", from: 0 }
sanitisers:
  - { symbol: "required_param{,_array}", classes: all, when: { 1: *plain } }
  - { symbol: "optional_param{,_array}", classes: all, when: { 2: *plain } }
  - symbol: [format_text, clean_text, purify_html, moodle_url, "html_writer.{start_tag,empty_tag,select}"]
    classes: [xss]
examples:
  - class: sql
    flawed: <?php $DB->get_records_select('parts', 'kind = ' . optional_param('kind', '', PARAM_RAW));
    safe: <?php $DB->get_records_select('parts', 'kind = ' . optional_param('kind', 0, PARAM_INT));
