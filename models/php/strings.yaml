version: 1
language: php
library: Strings, patterns, filters and ctype
propagators:
  - symbol:
      - "{trim,ltrim,rtrim,chop,strtolower,strtoupper,ucfirst,lcfirst,ucwords,strval,strrev,str_repeat,nl2br}"
      - "{wordwrap,chunk_split,stripslashes,stripcslashes,quotemeta,preg_quote,utf8_encode,utf8_decode,_,gettext}"
      - "mb_{strtolower,strtoupper,convert_case,convert_encoding,convert_kana,trim,str_pad}"
      - "{str_getcsv,str_split,mb_str_split,Normalizer.normalize,idn_to_ascii,idn_to_utf8}"
    from: 0
  - { symbol: iconv, from: 2 }
  - { symbol: explode, from: 1, separator: 0 }
  - { symbol: [substr, mb_substr, iconv_substr], from: 0, as: part, start: 1 }
  - { symbol: [split, spliti, preg_split, mb_split, preg_grep], from: 1 }
  - symbol: ["{strstr,stristr,strchr,strrchr,strpbrk,strtok}", "mb_{strcut,strimwidth,strstr}"]
    from: 0
    as: part
  - { symbol: [substr_replace, strtr], from: [0, 1] }
  - { symbol: str_pad, from: [0, 2] }
  - { symbol: [implode, join, max, min], from: arguments }
  - { symbol: [sprintf, vsprintf], from: arguments, as: joined }
  - symbol:
      - "{urldecode,rawurldecode,html_entity_decode,htmlspecialchars_decode,base64_decode,hex2bin,str_rot13}"
      - "{gzinflate,gzuncompress,gzdecode,quoted_printable_decode,mb_decode_mimeheader,iconv_mime_decode,imap_utf8}"
    from: 0
    as: decoded
  - { symbol: [parse_str, mb_parse_str], from: 0, to: 1, as: decoded }
  - {
      symbol: [preg_match, preg_match_all, ereg, eregi, mb_ereg],
      from: 1,
      to: 2,
      as: part,
      when: { 0: '\.[*+]|\[\^|\\S|^[^"]' },
    }
  - { symbol: parse_url, from: 0, as: part, unless: { 1: "PHP_URL_(?:HOST|PATH)" } }
  - { symbol: parse_url, from: 0, as: host, when: { 1: PHP_URL_HOST } }
  - { symbol: parse_url, from: 0, as: rooted, when: { 1: PHP_URL_PATH } }
  - { symbol: parse_url().host, from: receiver, as: host }
  - { symbol: filter_var, from: 0 }
  # The tags that it allows keep their attributes, such as event handlers.
  - { symbol: strip_tags, from: 0, as: edited, when: { 1: &tags '^(?!$|null$|""$)' } }
replacers:
  - { symbol: [str_replace, str_ireplace], subject: 2, pattern: 0, replacement: 1 }
  - symbol: [preg_replace, preg_replace_callback, preg_filter, ereg_replace, eregi_replace, mb_ereg_replace]
    subject: 2
    pattern: 0
    replacement: 1
    regex: true
sanitisers:
  - { symbol: strrchr, classes: path, without: ".", when: { 1: '^"\."$' }, unless: { 2: . } }
  - { symbol: [htmlspecialchars, htmlentities], classes: xss, html: true, unless: { 1: ENT_NOQUOTES } }
  - { symbol: [htmlspecialchars, htmlentities], classes: xss, without: "<", when: { 1: ENT_NOQUOTES } }
  - { symbol: [htmlspecialchars, htmlentities], classes: sql, without: '''"', when: { 1: \bENT_QUOTES } }
  - { symbol: strip_tags, classes: xss, without: "<", unless: { 1: *tags } }
  - { symbol: [addslashes, addcslashes], classes: sql, without: '''"' }
  - symbol: [urlencode, rawurlencode, http_build_query, base64_encode]
    classes: [sql, xss, command, path, ssrf, code, redirect]
  - { symbol: filter_var, classes: all, when: { 1: "_INT|_FLOAT|_BOOL|_IP|_MAC|_ENCODED|VALIDATE_REGEXP" } }
  - { symbol: filter_var, classes: xss, html: true, when: { 1: "SPECIAL_CHARS|SANITIZE_STRI|_EMAIL" } }
  - {
      symbol: filter_var,
      classes: sql,
      without: '''"',
      when: { 1: "SPECIAL_CHARS|SANITIZE_STRI|ADD_SLASHES|MAGIC_QUOTES" },
    }
  - { symbol: [HTMLPurifier.purify, "*.purify", htmLawed, voku.helper.AntiXSS.xss_clean], classes: xss }
  - symbol:
      - "{strlen,mb_strlen,strrpos,strripos,substr_count,str_word_count,strspn,strcspn,strncmp,strncasecmp,strnatcmp}"
      - "{levenshtein,similar_text,soundex,metaphone,chr,mb_detect_encoding,mb_check_encoding}"
    classes: all
guards:
  - { symbol: [strpos, stripos, mb_strpos, mb_stripos], test: index, subject: 0, other: 1 }
  - { symbol: [str_contains, strstr, stristr], test: contains, subject: 0, other: 1 }
  - { symbol: str_starts_with, test: prefix, subject: 0, other: 1 }
  - { symbol: hash_equals, test: equals, subject: 0, other: 1 }
  - { symbol: [strcmp, strcasecmp], test: equals, subject: 0, other: 1, not: true }
  - { symbol: [preg_match, preg_match_all, ereg, eregi, mb_ereg], test: finds, subject: 1, other: 0 }
  - symbol: ["is_{numeric,int,integer,long,float,double,bool,null}", "ctype_{digit,alpha,alnum,xdigit,lower,upper}"]
    test: plain
    subject: 0
  - { symbol: filter_var, test: plain, subject: 0, when: { 1: "VALIDATE_(?:INT|FLOAT|BOOL|MAC|REGEXP)" } }
  - { symbol: filter_var, test: address, subject: 0, when: { 1: "VALIDATE_(?:IP|DOMAIN)" } }
  - { symbol: str_ends_with, test: suffix, subject: 0, other: 1 }
examples:
  - class: xss
    flawed: |
      <input value="<?php echo strip_tags(urldecode(htmlspecialchars($_GET['q']))); ?>">
    safe: |
      <p><?php echo strip_tags($_GET['q']); ?></p>
    review: true
  - class: sql
    flawed: |
      <?php mysql_query(sprintf("select * from t where a = %d and b = '%s'", $_GET['a'], $_GET['b']));
    safe: |
      <?php mysql_query(sprintf("select * from t where a = %d and b = '%s'", $_GET['a'], addslashes($_GET['b'])));
  - class: command
    flawed: |
      <?php if (preg_match('/[a-z]+/', $_GET['host']) === 1) system('ping ' . $_GET['host']);
    safe: |
      <?php if (preg_match('/^[[:alnum:].]+$/', $_GET['host']) === 1) system('ping ' . $_GET['host']);
  - class: path
    flawed: |
      <?php $name = str_replace('../', '', $_GET['name']); readfile("docs/$name");
    safe: |
      <?php $name = $_GET['name']; if (false !== strpos($name, '..')) die(); readfile("docs/$name");
  - class: xss
    flawed: |
      <?php preg_match('/^(.*)@/', $_GET['to'], $found); echo $found[1];
    safe: |
      <?php preg_match('/^(\w+)@/', $_GET['to'], $found); echo $found[1], str_replace(['<', '"'], '', $_GET['a']);
