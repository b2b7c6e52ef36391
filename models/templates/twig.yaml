version: 1
language: template
library: Twig's filters and functions, with Symfony's
sources:
  - symbol:
      - "$app.request.{get,query,request,cookies,headers,attributes,content,queryString}"
      - "$app.request.{query,request,cookies,headers,attributes}.{get,all}"
      - "$craft.app.request.{getParam,getQueryParam,getBodyParam,queryParams,getSegment}"
    trust: remote
  - { symbol: $app.user, trust: stored }
propagators:
  - symbol: "twig.{default,merge}"
    from: [0, 1]
    as: same
  - { symbol: "twig.{first,last,reverse,sort,filter,find,batch,shuffle,raw}", from: 0, as: same }
  - { symbol: "twig.{map,filter,find,sort,reduce}", from: 0, to: callback, as: same }
  - { symbol: "twig.{map,reduce}", from: callback, as: same }
  - { symbol: "twig.{slice,split,truncate,u}", from: 0, as: part }
  - symbol:
      - "twig.{lower,upper,title,capitalize,trim,join,keys,column,spaceless,convert_encoding,json_encode,humanize}"
      - "twig.{attribute,markdown_to_html,markdown,nl2br}"
    from: 0
  - { symbol: "twig.{format,replace,trans,transchoice,t,__}", from: arguments, as: joined }
  - { symbol: twig.striptags, from: 0, when: { 1: . } }
sanitisers:
  - { symbol: "twig.{e,escape}", classes: xss, when: { 1: &strategy '^"(js|css|url|html_attr)"$' } }
  - { symbol: "twig.{e,escape}", classes: xss, html: true, unless: { 1: *strategy } }
  - symbol:
      - "twig.{url_encode,sanitize_html,purify,path,url,asset,absolute_url,path_for,url_for,csrf_token,constant}"
      - "twig.{parent,block,source,render,form,form_start,form_end,form_widget,form_row,form_label,form_errors,form_rest}"
    classes: xss
  - { symbol: twig.striptags, classes: xss, html: true, unless: { 1: . } }
  - symbol:
      - "twig.{abs,round,length,number_format,format_number,format_currency,range,slug}"
      - "twig.{date,date_modify,format_date,format_datetime,format_time}"
    classes: all
guards:
  - { symbol: twig.isSameas, test: equals, subject: 0, other: 1 }
  - { symbol: twig.startsWith, test: prefix, subject: 0, other: 1 }
  - { symbol: ["twig.is{Defined,Empty,Iterable,Mapping,Sequence}", twig.endsWith], test: nothing }
examples:
  - class: xss
    file: templates/find.html.twig
    flawed: "<p>{{ ('For ' ~ app.request.query.get('q'))|trim|raw }}</p>"
    safe: "<p>{{ app.request.query.get('q')|raw|trim }} {{ app.request.get('q')|e|raw }}</p>"
  - class: xss
    file: templates/find.html.twig
    flawed: "<script>find({{ app.request.get('q')|e }});</script>"
    safe: "<script>find('{{ app.request.get('q')|e('js') }}', {{ app.request.get('q')|json_encode|raw }});</script>"
