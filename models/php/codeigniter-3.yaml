version: 1
language: php
library: CodeIgniter 2 and 3
commonNames:
  - "{anchor,set_value,read_file,write_file,delete_files,get_cookie,show_error,db_connect}"
types:
  CI_Controller: ["{CI_Model,MX_Controller,REST_Controller,get_instance()}", chriskacerguis.RestServer.RestController]
  CI_Input: [CI_Controller.input]
  CI_URI: [CI_Controller.uri]
  CI_Loader: [CI_Controller.load]
  CI_Session: [CI_Controller.session]
  CI_Output: [CI_Controller.output, "CI_Output.{set_content_type,set_status_header,set_header}()"]
  CI_DB:
    - "{CI_Controller.db,CI_Loader.database(),CI_DB_driver,CI_DB_query_builder,CI_DB_active_record}"
    - "CI_DB.{select,distinct,from,join,group_by,having,or_having,order_by,limit,offset,set,group_start,group_end}()"
    - "CI_DB.{,or_}{where,where_in,where_not_in,like,not_like}()"
  CI_DB_result: ["CI_DB.{get,get_where,query}()"]
names:
  CI_Controller: [$CI, $ci, CI, ci, _ci]
  # A view has the controller's members.
  CI_Input: [input]
  CI_URI: [uri]
  CI_Loader: [load]
perRequest: [CI_Session]
sources:
  - symbol:
      - &input "CI_Input.{get,post,get_post,post_get,cookie,input_stream,raw_input_stream,get_request_header,user_agent}"
      - "{CI_Controller.agent.referrer,get_cookie}"
    trust: remote
    unless: { 1: ^true$ }
  - { symbol: *input, trust: remote, when: { 1: ^true$ }, without: "<" }
  - { symbol: CI_Input.server, trust: remote, when: { 0: '^"(HTTP_|QUERY|REQUEST_URI|PHP_SELF|PATH_INFO)' } }
  # By default an address with any of these characters is refused, and its parts are not decoded.
  - {
      symbol: "CI_URI.{segment,rsegment,segment_array,uri_to_assoc}",
      trust: remote,
      notFor: [redirect, ssrf],
      without: &refused '<"''/ ;|&$`',
    }
  - symbol: "CI_DB_result.{result,result_array,result_object,row,row_array,row_object,first_row,unbuffered_row}"
    trust: stored
entryPoints:
  # The parts of the address after a method's name are its arguments.
  - { extends: CI_Controller, file: (^|/)controllers/, named: ^(?!_), uncalled: true, inputs: all, without: *refused }
renders:
  - { symbol: CI_Loader.view, template: 0, context: 1, when: { function: . } }
  - { symbol: CI_Loader.view, template: 0, context: 1, inherits: true, unless: { function: . } }
variables:
  # What one view was given is kept for the next.
  - { symbol: CI_Loader.view, context: 1, when: { function: ., 1: . } }
  - { symbol: CI_Loader.vars, context: 0, unless: { 0: '^"' } }
  - { symbol: CI_Loader.vars, name: 0, value: 1, when: { 0: '^"' } }
stores:
  - { symbol: "CI_DB.{insert,update,replace,insert_batch,update_batch}", table: 0, record: 1 }
  - { symbol: CI_DB.query, sql: 0, values: 1 }
sinks:
  - { symbol: "CI_DB.{query,simple_query,select,from,group_by,order_by}", class: sql }
  - { symbol: CI_DB.join, class: sql, at: [0, 1] }
  # A condition's key is SQL. Its value is escaped, unless the third argument says not to.
  - { symbol: "CI_DB.{,or_}{where,having,like,not_like,where_in,where_not_in}", class: sql, when: { 0: '^"|^implode' } }
  - { symbol: ["CI_DB.{,or_}{where,having,where_in,where_not_in}", CI_DB.set], class: sql, at: 1, when: { 2: ^false$ } }
  - { symbol: "CI_DB.{get_where,delete}", class: sql, at: 1, when: { 1: '^"|^implode' } }
  - { symbol: CI_DB.update, class: sql, at: 2, when: { 2: '^"|^implode' } }
  - symbol: "CI_Output.{set_output,append_output}"
    class: xss
    unless: { receiver: 'set_content_type\("(?!(text/)?html)' }
  - { symbol: show_error, class: xss }
  - { symbol: [read_file, write_file, delete_files, get_filenames, directory_map, CI_Loader.file], class: path }
  - { symbol: force_download, class: path, when: { 1: ^null$ } }
  - { symbol: CI_Loader.view, class: path, review: true }
containers:
  - { symbol: "CI_Session.{userdata,flashdata}", does: get }
  - { symbol: "CI_Session.{set_userdata,set_flashdata}", does: put }
propagators:
  - { symbol: [character_limiter, word_limiter, ellipsize, nl2br_except_pre], from: 0 }
  - { symbol: [base_url, site_url], from: 0, as: tail }
  - { symbol: anchor, from: [0, 1] }
sanitisers:
  - { symbol: [html_escape, form_prep, set_value], classes: [xss], html: true }
  - { symbol: [xss_clean, CI_Controller.security.xss_clean, CI_Loader.view], classes: [xss] }
  - symbol: ["form_{input,hidden,password,textarea,checkbox,radio,dropdown}", set_select, set_checkbox, set_radio]
    classes: [xss]
  - symbol: [sanitize_filename, CI_Controller.security.sanitize_filename, CI_Controller.upload.data]
    classes: [path]
  - { symbol: CI_DB.escape, classes: [sql] }
  - { symbol: "CI_DB.{escape_str,escape_like_str}", classes: [sql], without: '''"' }
  - symbol:
      - "{url_title,CI_Input.ip_address,CI_Input.method,CI_DB_result.num_rows}"
      - "CI_DB.{insert_id,affected_rows,count_all,count_all_results,dbprefix}"
    classes: all
guards:
  - { symbol: [show_404, show_error], test: never, throws: true }
examples:
  - class: sql
    flawed: |
      <?php class Parts_model extends CI_Model {
        function named() { return $this->db->from('parts')->where("name = '" . $this->input->get('name') . "'")->get(); }
      }
    safe: |
      <?php class Parts_model extends CI_Model {
        function named() { return $this->db->from('parts')->where(['name' => $this->input->get('name')])->get(); }
      }
  - class: xss
    file: controllers/Parts.php
    flawed: |
      <?php class Parts extends CI_Controller {
        function show() { $this->output->set_output($this->input->post('name')); }
      }
    safe: |
      <?php class Parts extends CI_Controller {
        function show() { $this->output->set_output(html_escape($this->input->post('name'))); }
      }
