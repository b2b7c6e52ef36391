version: 1
language: template
library: Smarty's modifiers and functions
sinks:
  - { symbol: smarty.eval, class: code, at: 0.var }
  - { symbol: smarty.math, class: code, at: 0.equation }
  - { symbol: "smarty.{fetch,include_php}", class: path, at: 0.file }
  - { symbol: smarty.fetch, class: ssrf, at: 0.file }
propagators:
  - symbol: "smarty.{capitalize,from_charset,to_charset,indent,lower,upper,spacify,split,strip,wordwrap,raw}"
    from: 0
  - { symbol: smarty.truncate, from: 0, as: part }
  - { symbol: smarty.default, from: [0, 1], as: same }
  - { symbol: "smarty.{join,string_format}", from: [0, 1] }
  - { symbol: smarty.unescape, from: 0, as: decoded }
  - { symbol: smarty.escape, from: 0 }
  - { symbol: smarty.cycle, from: 0.values }
  - { symbol: smarty.html_table, from: 0.loop }
replacers:
  - { symbol: smarty.replace, subject: 0, pattern: 1, replacement: 2 }
  - { symbol: smarty.regex_replace, subject: 0, pattern: 1, replacement: 2, regex: true }
sanitisers:
  - { symbol: smarty.escape, classes: xss, html: true, when: { 1: '^("(html|htmlall|force)")?$' } }
  - { symbol: smarty.escape, classes: xss, when: { 1: '^"(url|urlpathinfo|javascript|hex|hexentity|decentity)"$' } }
  - symbol: "smarty.{count_characters,count_paragraphs,count_sentences,count_words,date_format,counter,math}"
    classes: all
  - { symbol: smarty.string_format, classes: all, when: { 1: '^"[^%]*%[\d.]*[dfx][^%]*"$' } }
  - symbol: "smarty.{html_options,html_checkboxes,html_radios,html_select_date,html_select_time,html_image}"
    classes: xss
examples:
  - class: xss
    file: part.tpl
    files: &page
      part.php: |
        <?php $smarty->assign('name', $_GET['name']);
        $smarty->display('part.tpl');
    flawed: <b>{$name|upper|escape:'quotes'}</b>
    safe: <b>{$name|upper|escape:'html'}</b>
  - class: code
    file: part.tpl
    files: *page
    flawed: <b>{$title}</b>{eval var=$name}
    safe: <b>{$title}</b>{eval var='Dear friend'}
