version: 1
language: php
library: WordPress's hooks, requests, options and files
commonNames:
  - "{__,_e,_n,_x,translate,checked,selected,disabled,get_option,update_option,add_option}"
types:
  WP_Filesystem_Base: [WP_Filesystem_Direct]
names:
  WP_Filesystem_Base: [$wp_filesystem]
sources:
  - symbol:
      - "WP_REST_Request.{get_param,get_params,get_body,get_header,get_headers,Item}"
      - "WP_REST_Request.get_{json,body,query,url,file}_params"
      - "{get_query_var,wp_get_raw_referer}"
    trust: remote
  - { symbol: get_search_query, trust: remote, when: { 0: "false" } }
  # Without an address of their own, these begin from the request's, which they do not escape.
  - { symbol: add_query_arg, trust: remote, address: path, when: { 0: '^"', 2: "^(false)?$" } }
  - { symbol: add_query_arg, trust: remote, address: path, when: { 1: "^(false)?$" }, unless: { 0: '^"' } }
  - { symbol: remove_query_arg, trust: remote, address: path, when: { 1: "^(false)?$" } }
  - symbol:
      - "{get_option,get_site_option,get_transient,get_site_transient,get_theme_mod,get_user_option}"
      - "{get_post_meta,get_user_meta,get_term_meta,get_comment_meta,get_metadata,get_post_custom,get_the_author_meta}"
      - "{wp_remote_retrieve_body,wp_remote_retrieve_header}"
    trust: stored
entryPoints:
  # Any author of a post chooses a shortcode's attributes, and what it returns goes into the page as it is.
  - { passedTo: add_shortcode, at: 1, inputs: [0], returns: xss }
  - passedTo: [register_block_type, register_block_type_from_metadata]
    at: 1.render_callback
    inputs: [0]
    returns: xss
  - { passedTo: register_rest_route, at: [2.callback, 2.0.callback, 2.1.callback], types: [WP_REST_Request] }
  - { extends: WP_REST_Controller, parameters: '^\$request$', types: [WP_REST_Request] }
  - { extends: WP_Widget, named: ^widget$, inputs: [1], trust: stored }
  - { extends: WP_Widget, named: ^form$, inputs: [0], trust: stored }
  - { extends: WP_List_Table, named: ^column_, inputs: [0], trust: stored, returns: xss }
  - { passedTo: add_action, at: 1 }
  - { passedTo: add_filter, at: 1, returns: xss, needsText: true }
  - passedTo: [add_menu_page, add_submenu_page, add_options_page, add_management_page, add_meta_box, add_settings_field]
stores:
  - { symbol: "{update,add}_{,site_}option", key: 0, values: 1 }
  - { symbol: ["set_{,site_}transient", set_theme_mod], key: 0, values: 1 }
  - { symbol: "{update,add}_{post,user,term,comment}_meta", key: 1, values: 2 }
renders:
  - { symbol: [get_template_part, load_template], template: 0, context: 2, as: args }
  - { symbol: [wc_get_template, wc_get_template_html], template: 0, context: 1 }
sinks:
  - { symbol: [wp_die, _e, _ex], class: xss }
  - { symbol: add_settings_error, class: xss, at: 2 }
  - { symbol: wp_add_inline_script, class: xss, at: 1 }
  - { symbol: wp_redirect, class: redirect }
  - symbol: ["wp_remote_{get,post,head,request,fopen}", "WP_Http.{get,post,head,request}", wp_get_http_headers]
    class: ssrf
  - { symbol: maybe_unserialize, class: deserialization, unless: { 0: '^get_(site_)?option\(|^get_\w+_meta\(' } }
  - symbol:
      - "{wp_delete_file,wp_mkdir_p,load_template,locate_template,get_template_part,wc_get_template}"
      - "WP_Filesystem_Base.{get_contents,get_contents_array,put_contents,delete,mkdir,rmdir,dirlist}"
    class: path
  - { symbol: ["WP_Filesystem_Base.{copy,move}", copy_dir, unzip_file], class: path, at: [0, 1] }
  # These refuse private addresses, but not every other service that the server can reach.
  - { symbol: [download_url, media_sideload_image], class: ssrf, review: true }
  - { symbol: [do_shortcode, apply_shortcodes], class: code, name: this shortcode, unless: { 0: '^"' }, review: true }
propagators:
  - { symbol: [shortcode_atts], from: [0, 1], as: same }
  - { symbol: [wp_parse_args], from: arguments, as: same }
  - { symbol: [apply_filters, apply_filters_ref_array], from: 1, as: same }
  - symbol: [wp_unslash, stripslashes_deep, wp_slash, maybe_unserialize, maybe_serialize, urldecode_deep]
    from: 0
    as: same
  - symbol: [__, _x, translate, trailingslashit, untrailingslashit, user_trailingslashit, wp_normalize_path]
    from: 0
  - { symbol: [_n, _nx], from: [0, 1] }
  - { symbol: [wpautop, wptexturize, do_shortcode, make_clickable, force_balance_tags, wp_make_link_relative], from: 0 }
  - { symbol: [wp_trim_words, wp_html_excerpt, wp_parse_url, wp_list_pluck], from: 0, as: part }
  - { symbol: [wp_specialchars_decode, wp_kses_decode_entities], from: 0, as: decoded }
  - { symbol: path_join, from: [0, 1], as: path }
  - { symbol: [add_query_arg, remove_query_arg], from: arguments, as: tail }
  - { symbol: add_query_arg, from: 2 }
  - { symbol: [add_query_arg, remove_query_arg], from: 1, unless: { call: '^add_query_arg\("' } }
  - {
      symbol: [admin_url, network_admin_url, self_admin_url, home_url, site_url, content_url, plugins_url],
      from: 0,
      as: tail,
    }
  - { symbol: [get_option, get_site_option, get_theme_mod], from: 1, as: same }
guards:
  - { symbol: [wp_die, "wp_send_json{,_success,_error}", wp_nonce_ays], test: never, throws: true }
  - { symbol: is_email, test: plain, subject: 0 }
  - symbol:
      - "{wp_verify_nonce,check_admin_referer,check_ajax_referer,current_user_can,user_can,is_wp_error,is_serialized}"
      - "{get_option,get_post_meta,has_shortcode,update_option,update_post_meta}"
      # WordPress has filtered the markup in what these find, and what they are asked for is no part of it.
      - "{get_post,get_posts,get_page,get_pages,get_children,get_post_status,get_post_field,WP_Query,WP_User_Query}"
      - "{get_user_by,get_userdata,get_users,get_term,get_terms,get_term_by,get_category,get_categories,get_the_terms}"
      - "{get_comment,get_comments,get_post_type_object,get_taxonomy,get_attached_file,wc_get_product,wc_get_order}"
    test: nothing
examples:
  - class: xss
    flawed: |
      <?php add_shortcode('badge', 'shop_badge');
      function shop_badge($given) {
        $with = shortcode_atts(['colour' => 'red'], $given);
        return '<b class="' . $with['colour'] . '">New</b>';
      }
    safe: |
      <?php add_shortcode('badge', 'shop_badge');
      function shop_badge($given) {
        $with = shortcode_atts(['colour' => 'red'], $given);
        return '<b class="' . esc_attr($with['colour']) . '">New</b>';
      }
  - class: xss
    flawed: |
      <a href="<?php echo add_query_arg('tab', 'parts'); ?>">Parts</a>
    safe: |
      <a href="<?php echo add_query_arg('tab', 'parts', admin_url('admin.php')); ?>">Parts</a>
  - class: ssrf
    flawed: |
      <?php class Feeds {
        function routes() { register_rest_route('shop', '/feed', ['callback' => [$this, 'read']]); }
        function read($asked) { return wp_remote_get($asked['url']); }
      }
    safe: |
      <?php class Feeds {
        function routes() { register_rest_route('shop', '/feed', ['callback' => [$this, 'read']]); }
        function read($asked) { return wp_safe_remote_get($asked['url']); }
      }
  - class: redirect
    flawed: <?php wp_redirect(esc_url_raw($_GET['next']));
    safe: <?php wp_safe_redirect($_GET['next']);
  - class: deserialization
    flawed: <?php maybe_unserialize(wp_unslash($_COOKIE['basket']));
    safe: <?php maybe_unserialize(get_option('basket'));
