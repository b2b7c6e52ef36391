version: 1
language: php
library: Superglobals, sessions, output, headers and evaluated code
sources:
  - symbol:
      - "$_{GET,POST,REQUEST,COOKIE}"
      - "$HTTP_{GET_VARS,POST_VARS,COOKIE_VARS,RAW_POST_DATA}"
      - "{$_FILES,$HTTP_POST_FILES}.Item.{type,full_path}"
      - "$_SERVER.{QUERY_STRING,PHP_AUTH_USER,PHP_AUTH_PW,PHP_AUTH_DIGEST,CONTENT_TYPE}"
      - "{getallheaders,apache_request_headers}"
    trust: remote
  # PHP keeps only the last part of an upload's name.
  - { symbol: "{$_FILES,$HTTP_POST_FILES}.Item.name", trust: remote, listing: true }
  - symbol: ["{$_SERVER,$HTTP_SERVER_VARS}.{PHP_SELF,PATH_INFO,ORIG_PATH_INFO,REDIRECT_URL}", $PHP_SELF]
    trust: remote
    address: path
  - { symbol: "{$_SERVER,$HTTP_SERVER_VARS}.REQUEST_URI", trust: remote, address: path, encoded: true }
  - symbol: "{$_SERVER,$HTTP_SERVER_VARS}.Item"
    trust: remote
    address: header
    when: { call: '\.HTTP_(?!HOST$|X_FORWARDED_(?!FOR))' }
  # A victim's browser sends the true host, and a server refuses most others.
  - { symbol: $_SERVER.HTTP_HOST, trust: local }
  - { symbol: getenv, trust: remote, when: { 0: '^"(?:HTTP_(?!HOST"|PROXY")|QUERY_STRING|REQUEST_URI|PATH_INFO)' } }
  - symbol: [filter_input, filter_input_array]
    trust: remote
    when: { 0: "INPUT_(?:GET|POST|COOKIE|REQUEST)" }
    unless: { 2: "_INT|_FLOAT|_BOOL|_IP|_MAC|SPECIAL_CHARS|_ENCODED|SANITIZE_(?:STRING|EMAIL)|VALIDATE_REGEXP" }
  - { symbol: [getenv, getopt, readline, $_ENV, $GLOBALS, $argv, $_SERVER.argv], trust: local }
  # What other machines and programs answer.
  - symbol:
      - "{gethostbyaddr,dns_get_record,shell_exec,ldap_get_{entries,attributes,values,dn}}"
      - "{snmp{get,getnext,walk,realwalk},snmp{2,3}_{get,getnext,walk,real_walk},SNMP.{get,getnext,walk}}"
      - "imap_{headerinfo,fetch_overview,fetchheader,fetchbody,fetchstructure,body}"
    trust: stored
    notFor: [path, ssrf, redirect]
perRequest: [$_SESSION]
sinks:
  - { symbol: [eval, create_function], class: code, at: [0, 1] }
  - { symbol: assert, class: code, when: { 0: '^"|^\$_' } }
  - { symbol: preg_replace, class: code, at: [1, 2], when: { 0: '^"(\W).*\1[a-z]*e[a-z]*"$' } }
  - { symbol: call_user_func, class: code, name: this call by name, unless: { 0: '^"[^$]|[^}]"$' }, review: true }
  - { symbol: header, class: redirect, when: { 0: '^(?:\w+\()?"\s*(?:location|refresh)\s*:' } }
  - { symbol: [print_r, var_export], class: xss, needsSource: true, unless: { 1: . } }
  - { symbol: var_dump, class: xss, at: arguments, needsSource: true }
  - { symbol: unserialize, class: deserialization, unless: { 1: "allowed_classes: (?:false|\\[)" } }
  - { symbol: [igbinary_unserialize, msgpack_unpack, wddx_deserialize, session_decode], class: deserialization }
  # The front end calls these for `new $name`, and for what a page prints after `location =` or in a refresh.
  - {
      symbol: [__new, ReflectionClass, ReflectionFunction],
      class: code,
      name: this class or function by name,
      unless: { 0: '^"' },
      review: true,
    }
  - { symbol: __navigates, class: redirect, name: "this page's new location" }
  - {
      symbol: [usort, uasort, uksort, array_filter, array_reduce, preg_replace_callback],
      class: code,
      name: this call by name,
      at: 1,
      when: { 1: '^\$_' },
    }
  - {
      symbol: [register_shutdown_function, forward_static_call, forward_static_call_array, ob_start],
      class: code,
      name: this call by name,
      when: { 0: '^\$_' },
    }
  - { symbol: __serves, class: xss, name: this content type, review: true, raw: true }
  - symbol: __serves
    class: xss
    name: this content type
    when: { 0: 'mime_content_type\(|finfo_(?:file|buffer)\(|finfo\(.*\.(?:file|buffer)\(' }
    note: is told from a file's contents, so an upload that looks like a page or an SVG image is shown as one
    review: true
    raw: true
  # Markup that is sent as JSON is there to be put into a page.
  - { symbol: json_encode, class: xss, name: this markup in JSON, needsText: true, review: true, raw: true }
propagators:
  - { symbol: [print_r, var_export, serialize, json_encode], from: 0 }
  - { symbol: [unserialize, json_decode, yaml_parse], from: 0, as: [same, decoded] }
  # Built text has no fields of its own, so each of the result's comes from all of it.
  - { symbol: [unserialize, json_decode, yaml_parse], from: 0, as: decoded, when: { 0: '^(?:\w+\()*"' } }
  - { symbol: [date, gmdate, strftime], from: 0 }
sanitisers:
  # It escapes quotes and slashes, and is nearly always sent as data or put into a script.
  - { symbol: json_encode, classes: [xss, code] }
  - { symbol: var_export, classes: code }
  - symbol:
      - "{intval,floatval,doubleval,boolval,abs,ceil,floor,round,number_format,pow,sqrt,fmod,intdiv,array_sum}"
      - "{count,sizeof,rand,mt_rand,random_int,random_bytes,uniqid,time,microtime,mktime,gmmktime,strtotime,checkdate}"
      - "{md5,sha1,crc32,hash,hash_hmac,md5_file,sha1_file,hash_file,crypt,password_hash,bin2hex,ord}"
      - "{dechex,hexdec,decbin,bindec,decoct,octdec,base_convert,ip2long,long2ip,inet_ntop,version_compare}"
      - "{gettype,get_class,spl_object_hash,session_id,session_name,ini_get,phpversion,constant}"
      - "{date_format,date_create,date_diff,DateTime,DateTimeImmutable,DateTimeZone}"
      - "{DateTime,DateTimeImmutable,DateTimeInterface}.{format,createFromFormat,getTimestamp}"
    classes: all
  - { symbol: [date, gmdate, strftime], classes: all, unless: { 0: '^\$_' } }
guards:
  - { symbol: is_string, test: text, subject: 0 }
  - { symbol: is_array, test: list, subject: 0 }
  # The front end calls it where a value has failed a test and the code goes on, as it does after noting an error.
  - { symbol: __refused, test: finds, subject: 0, other: 1, throws: true }
  - { symbol: assert, test: holds, subject: 0, throws: true }
  - symbol:
      - "is_{object,callable,scalar,iterable,resource,a,subclass_of}"
      - "{defined,function_exists,method_exists,property_exists,headers_sent,setcookie,error_log,trigger_error,mail}"
    test: nothing
# Text, collections, numbers, time, hashes and logs.
harmless:
  - exceptions
  - "{array,ctype_,date,filter_,func_,gmp_,hash,iconv,is_,json_,mb_,ob_,openssl_,password_,preg_,random_,session_,sodium_,spl_,str,substr,utf8_,var_}*"
  - "{isset,empty,unset,count,sizeof,define,defined,compact,in_array,key,key_exists,range,reset,end,next,current,sort,asort,ksort,rsort,usort,uasort,uksort}"
  - "{class_exists,function_exists,method_exists,property_exists,get_class,gettype,error_log,trigger_error,setcookie,setlocale,ini_get,version_compare}"
  - "{checkdate,gmdate,mktime,time,sleep,usleep,max,min,number_format,pack,unpack,gettext,ngettext,sscanf,clearstatcache,opcache_*,quoted_printable_*,xml_set_*,Date*,Exception}"
  - "{http_response_code,gzcompress,gzdeflate,gzencode,fseek,ftell,rewind,feof,flock,fclose,locale_*,Throwable,RuntimeException,LogicException}"
  - "{Carbon,Monolog,Psr.Log,Ramsey.Uuid}"

examples:
  - class: xss
    flawed: |
      <p>Hello, <?= $_GET['name'] ?></p>
    safe: |
      <p>Hello, <?= htmlspecialchars($_GET['name']) ?></p>
  - class: xss
    flawed: |
      <?php echo "<form action='{$_SERVER['PHP_SELF']}'>", $_SERVER['HTTP_X_THEME'];
    safe: |
      <?php echo "<form action='{$_SERVER['SCRIPT_NAME']}'>", $_SERVER['REMOTE_ADDR'];
  - class: xss
    flawed: |
      <?php foreach ($_FILES as $file) echo $file['name'];
    safe: |
      <?php foreach ($_FILES as $file) echo $file['tmp_name'], $file['size'];
  - class: xss
    review: true
    flawed: |
      <?php echo $_SERVER['HTTP_X_THEME'];
    safe: |
      <?php header('Content-Type: text/plain'); echo $_SERVER['HTTP_X_THEME'];
  - class: code
    flawed: |
      <?php eval('return ' . $_POST['sum'] . ';');
    safe: |
      <?php eval('return ' . (int) $_POST['sum'] . ';');
  - class: code
    flawed: |
      <?php $text = preg_replace('/\[(.*)\]/e', 'strtoupper("\1")', $_POST['text']);
    safe: |
      <?php $text = preg_replace('/\[(.*)\]/i', '\1', $_POST['text']);
  - class: redirect
    flawed: |
      <?php header('Location: ' . $_GET['next']);
    safe: |
      <?php header('X-Next: ' . $_GET['next']);
  - class: deserialization
    flawed: |
      <?php $cart = unserialize(base64_decode($_COOKIE['cart']));
    safe: |
      <?php $cart = unserialize(base64_decode($_COOKIE['cart']), ['allowed_classes' => false]);
