version: 1
language: php
library: Drupal 7 and later, and Backdrop
commonNames:
  - "{arg,t,l,db_query,db_select,db_update,db_delete,db_insert,Database}"
types:
  Symfony.Component.HttpFoundation.Request: [Drupal.request()]
  Drupal.Core.Database.Connection:
    ["Drupal.{database(),Core.Database.Database.getConnection()}", Database.getConnection()]
  Drupal.Core.Database.Query.Select:
    - "{db_select,db_update,db_delete,db_insert}()"
    - "Drupal.Core.Database.Connection.{select,update,delete,insert}()"
    - "Drupal.Core.Database.Query.Select.{fields,condition,where,orderBy,groupBy,range,distinct,extend,addTag}()"
names:
  Drupal.FormState: [$form_state]
sources:
  - symbol:
      - "Drupal.FormState.{values,input}"
      - "{arg,request_uri,request_path,current_path,drupal_get_query_parameters,backdrop_get_query_parameters}"
      - "Drupal.Core.Form.FormStateInterface.{getValue,getValues,getUserInput}"
      - Drupal.routeMatch().getRawParameter
    trust: remote
  - symbol:
      - "{db_query,db_query_range,variable_get,node_load,user_load,taxonomy_term_load}"
      - "Drupal.Core.Database.{Connection.query,Query.Select.execute}"
      - "Drupal.{node.Entity.Node,user.Entity.User,taxonomy.Entity.Term}.{load,loadMultiple}"
    trust: stored
entryPoints:
  - extends: Drupal.Core.Controller.ControllerBase
    uncalled: true
    inputs: all
    except: '^(?!\??(string|mixed) |\$)'
stores:
  - { symbol: variable_set, key: 0, values: 1 }
sinks:
  - symbol:
      - "{db_query,db_query_range,db_query_temporary}"
      - "Drupal.Core.Database.Connection.{query,queryRange,prepareStatement}"
      - "Drupal.Core.Database.Query.Select.{where,having,addExpression,expression}"
    class: sql
  - { symbol: Drupal.Core.Database.Query.Select.condition, class: sql, at: 2 }
  - { symbol: [Drupal.Core.Render.Markup.create, Drupal.Component.Render.FormattableMarkup], class: xss, raw: true }
  - { symbol: "{drupal,backdrop}_set_message", class: xss }
  - { symbol: ["{drupal,backdrop}_goto", Drupal.Core.Routing.TrustedRedirectResponse], class: redirect }
  - { symbol: ["{drupal,backdrop}_http_request", "Drupal.httpClient().{get,post}"], class: ssrf }
  - { symbol: [php_eval, drupal_eval], class: code }
  - symbol: [file_transfer, file_unmanaged_delete, file_unmanaged_delete_recursive, file_scan_directory]
    class: path
  - { symbol: Drupal.Component.Serialization.PhpSerialize.decode, class: deserialization }
propagators:
  # Only a placeholder that begins with ! is put in as it is.
  - { symbol: [t, format_string], from: 0 }
  - { symbol: [t, format_string], from: 1, when: { 1: '[{ ]!\w+: ' } }
  - symbol: "{db_query,db_query_range,Drupal.Core.Database.Query.Select.execute}().fetch{,All,Assoc,Object,Field,Col}"
    from: receiver
    as: same
sanitisers:
  - { symbol: [check_plain, Drupal.Component.Utility.Html.escape], classes: [xss], html: true }
  - symbol:
      - "{filter_xss,filter_xss_admin,check_markup,check_url,drupal_attributes,drupal_json_encode,drupal_render}"
      - "Drupal.Component.Utility.{Xss.filter,Xss.filterAdmin,UrlHelper.filterBadProtocol}"
    classes: [xss]
  - { symbol: l, classes: [xss], unless: { 2: "html: true" } }
  - symbol:
      [drupal_html_class, drupal_html_id, db_escape_table, db_escape_field, Drupal.Component.Utility.Html.getClass]
    classes: all
examples:
  - class: sql
    flawed: <?php db_query('select name from {parts} where id = ' . arg(1));
    safe: <?php db_query('select name from {parts} where id = :id', [':id' => arg(1)]);
  - class: xss
    flawed: <?php drupal_set_message(t('No !name', ['!name' => arg(1)]));
    safe: <?php drupal_set_message(t('No @name', ['@name' => arg(1)]));
