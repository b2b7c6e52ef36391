version: 1
language: java
library: FreeMarker

types:
  freemarker.template.Template: [freemarker.template.Configuration.getTemplate()]
  freemarker.template.Configuration:
    - org.springframework.web.servlet.view.freemarker.FreeMarkerConfigurer.getConfiguration()

sources:
  - { symbol: "freemarker.{RequestParameters,Parameters}", trust: remote }
  - { symbol: "freemarker.springMacroRequestContext.{getRequestUri,getQueryString}", trust: remote }

sinks:
  - { symbol: "freemarker.{eval,interpret}", class: code, needsSource: true }

propagators:
  - symbol:
      - "freemarker.{trim,lower_case,upper_case,cap_first,uncap_first,capitalize,left_pad,right_pad,join,no_esc}"
      - "freemarker.{lowerCase,upperCase,capFirst,markup_string,chop_linebreak}"
    from: 0
  - { symbol: freemarker.string, from: 0, unless: { 1: "." } }
  - { symbol: "freemarker.{first,last,reverse,sort,sort_by,filter,values,if_exists,ifExists}", from: 0, as: same }
  - { symbol: freemarker.default, from: arguments, as: same }
  - { symbol: "freemarker.{then,string}", from: rest, when: { 1: "." } }
  - symbol: "freemarker.{substring,truncate,split,keep_before,keep_after,remove_beginning,remove_ending}"
    from: 0
    as: part

replacers:
  - { symbol: freemarker.replace, subject: 0, pattern: 1, replacement: 2 }

sanitisers:
  - { symbol: "freemarker.{html,xhtml,xml,esc}", classes: xss, html: true }
  - { symbol: "freemarker.{js_string,jsString,json_string,jsonString,url,url_path}", classes: xss }
  - symbol:
      - "freemarker.{c,cn,size,length,number,int,round,floor,ceiling,abs,index,counter,index_of}"
      - "freemarker.{date,time,datetime,iso_utc,iso_local,number_to_date,number_to_datetime,boolean}"
      - freemarker.springMacroRequestContext.getContextPath
    classes: all

guards:
  - { symbol: "freemarker.{has_content,hasContent,exists}", test: nothing, subject: 0 }
  - { symbol: freemarker.matches, test: matches, subject: 0, other: 1 }
  - { symbol: freemarker.starts_with, test: prefix, subject: 0, other: 1 }
  - { symbol: "freemarker.{contains,seq_contains}", test: contains, subject: 0, other: 1 }

renders:
  - { symbol: freemarker.template.Template.process, template: receiver/0, context: 0 }
  - {
      symbol: org.springframework.ui.freemarker.FreeMarkerTemplateUtils.processTemplateIntoString,
      template: 0/0,
      context: 1,
    }
  - { symbol: spark.ModelAndView, template: 1, context: 0 }
  - { symbol: io.javalin.http.Context.render, context: 1 }

escaping:
  - symbol: freemarker.template.Configuration.setOutputFormat
    when: { 0: "X?HTMLOutputFormat|XMLOutputFormat" }
    engines: freemarker
    escapes: html
  - symbol: "*.{setSetting,setProperty,put}"
    when: { 0: '^"output_?format"$', 1: HTMLOutputFormat }
    engines: freemarker
    escapes: html

examples:
  - class: xss
    file: search.ftl
    flawed: |
      <p>${RequestParameters.query?trim}</p>
    safe: |
      <p>${(RequestParameters.query!"")?html}</p>
  - class: xss
    files:
      templates/hello.ftl: <p>${name}</p>
    flawed: |
      import freemarker.template.*;
      import java.util.*;
      class App {
        void hello(Configuration settings, HttpServletRequest request, HttpServletResponse response) {
          Map<String, Object> data = new HashMap<>();
          data.put("name", request.getParameter("name"));
          settings.getTemplate("hello.ftl").process(data, response.getWriter());
        }
      }
    safe: |
      import freemarker.template.*;
      import java.util.*;
      class App {
        void hello(Configuration settings, HttpServletRequest request, HttpServletResponse response) {
          settings.setOutputFormat(HTMLOutputFormat.INSTANCE);
          Map<String, Object> data = new HashMap<>();
          data.put("name", request.getParameter("name"));
          settings.getTemplate("hello.ftl").process(data, response.getWriter());
        }
      }
