version: 1
language: template
library: The filters, functions and variables of Jinja, Django, Nunjucks, Tornado and Mako
sources:
  # The request's own URL is left out: pages link to it, and it starts with their own address.
  - symbol:
      - "$request.{GET,POST,COOKIES,META,args,form,values,cookies,headers,query,query_params,params,view_args}"
      - "$request.{referrer,referer,user_agent,query_string,path_params,matchdict,arguments,resolver_match.kwargs}"
      - "$handler.get_{,query_,body_}argument"
    trust: remote
  - symbol: ["$object", "$object_list", "$page_obj", "$current_user", "$session", "$request.{user,session}"]
    trust: stored
sinks:
  # Where it is not printed at once, as in an argument of a macro.
  - { symbol: "jinja.{safe,safeseq}", class: xss, name: safe, raw: true }
propagators:
  - symbol:
      - "jinja.{default,d,default_if_none,list,reverse,sort,unique,first,last,random,batch,slice,dictsort,dictsortreversed}"
      - "jinja.{select,reject,selectattr,rejectattr,min,max,make_list}"
    from: 0
    as: same
  - { symbol: "jinja.{default,d,default_if_none}", from: 1, as: same }
  - { symbol: jinja.dict, from: arguments }
  - symbol:
      - "jinja.{lower,upper,title,capitalize,capfirst,trim,string,center,ljust,rjust,indent,wordwrap,pprint,dump,join}"
      - "jinja.{map,attr,groupby,regroup,items,addslashes,phone2numeric,stringformat,gettext,ngettext,_,trans,nl2br}"
    from: 0
  - {
      symbol: "jinja.{truncate,truncatechars,truncatewords,truncatechars_html,truncatewords_html,cut}",
      from: 0,
      as: part,
    }
  - { symbol: "jinja.{format,add}", from: arguments, as: joined }
  - { symbol: "jinja.{gettext,ngettext,_}", from: arguments, as: joined }
  # Markdown keeps the markup in it.
  - { symbol: "jinja.{markdown,markdownify,textile}", from: 0 }
replacers:
  - { symbol: jinja.replace, subject: 0, pattern: 1, replacement: 2 }
sanitisers:
  - symbol:
      - "jinja.{e,escape,escapeseq,forceescape,force_escape,xhtml_escape,xmlattr,h,x}"
      - "jinja.{linebreaks,linebreaksbr,linenumbers,urlize,urlizetrunc,unordered_list}"
    classes: xss
    html: true
  - symbol:
      - "jinja.{safe,safeseq,tojson,json_script,escapejs,urlencode,url_escape,u,json_encode,bleach,sanitize,clean}"
      - "jinja.{url,url_for,static,static_url,reverse_url,querystring,caller,super,csrf_token,xsrf_form_html,crispy}"
      - "$request.{GET,POST}.urlencode"
      - "$block.super"
      - "$form.{media,as_p,as_ul,as_table,as_div,hidden_tag,csrf_token}"
    classes: xss
  - symbol:
      - "jinja.{int,float,abs,round,sum,length,count,wordcount,filesizeformat,floatformat,get_digit,range,widthratio}"
      - "jinja.{date,time,timesince,timeuntil,now,naturaltime,naturalday,intcomma,intword,ordinal}"
      - "jinja.{yesno,pluralize,divisibleby,slugify}"
      - "{$object,$object_list,$page_obj,$current_user}.{pk,id,number}"
    classes: all
guards:
  - { symbol: "jinja.is{Number,Integer,Float,Boolean}", test: plain, subject: 0 }
  - { symbol: "jinja.is{Eq,Equalto,Sameas}", test: equals, subject: 0, other: 1 }
  - { symbol: jinja.isIn, test: contains, subject: 1, other: 0 }
  - symbol: "jinja.is{Defined,Undefined,String,Mapping,Iterable,Sequence,Callable,Empty,True,False}"
    test: nothing
examples:
  - class: xss
    file: templates/find.html
    flawed: "<p>{{ request.GET.q|default:'all'|upper|safe }}</p>"
    safe: "<p>{{ request.GET.q|force_escape|safe }} {{ request.GET.q|linebreaksbr }} {{ request.GET.n|int|safe }}</p>"
  - class: xss
    file: templates/find.html
    flawed: "<script>find({{ request.args.get('q') }});</script>"
    safe: "<script>find({{ request.args.get('q')|tojson }}, '{{ request.GET.q|escapejs }}');</script>"
