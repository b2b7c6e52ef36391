version: 1
language: javascript
library: jQuery and d3
types:
  jquery: [$, jQuery, "window.{$,jQuery}", django.jQuery, cash-dom, Zepto, angular.element]
  JQuery:
    - jquery()
    - "*.$el"
    - "JQuery.{find,children,parent,parents,closest,siblings,next,prev}()"
    - "JQuery.{first,last,eq,filter,not,add,end,clone,contents}()"
    - "JQuery.{addClass,removeClass,toggleClass,css,attr,prop,removeAttr,show,hide,empty,on,off,click,text,html}()"
    - "JQuery.{append,prepend,before,after,appendTo,prependTo,insertBefore,insertAfter}()"
names:
  jquery: [$, jQuery]
  JQuery:
    - $el
    - $elem
    - $element
    - $this
    - $target
    - $container
    - $parent
    - $input
    - $form
    - $link
    - $item
    - $row
    - $content
    - $body
sources:
  - { symbol: "JQuery.{text,val}", trust: stored, ofPage: element, unless: { 0: . } }
  - symbol: "JQuery.{attr,data}"
    trust: stored
    ofPage: element
    unless: { 0: '^\{|^"(id|class|style|type|for|width|height)"$', 1: . }
  - { symbol: "jquery.{ajax,get,post}", trust: stored, ofPage: answer }
  - symbol: ["jquery.{get,post}", "jquery.{ajax,get,post}().{done,success}"]
    trust: stored
    ofPage: answer
    at: callback
  - { symbol: jquery.getJSON, trust: stored }
  - { symbol: [jquery.getJSON, "jquery.getJSON().{done,success}"], trust: stored, at: callback }
entryPoints:
  - { passedTo: jquery.ajax, at: [0.success, 1.success], inputs: [0], trust: stored, ofPage: answer }
  # Pages hand a plug-in its options, often straight from data attributes.
  - { named: '^(\$|jQuery)\.fn\.', inputs: all, trust: stored }
  - { passedTo: jquery.fn.extend, inputs: all, trust: stored }
sinks:
  - { symbol: [JQuery.html, "*.html"], class: xss, raw: true }
  - { symbol: "JQuery.{append,prepend,before,after,replaceWith}", class: xss, at: arguments }
  - { symbol: ["JQuery.{wrap,wrapAll,wrapInner}", jquery.parseHTML], class: xss }
  - { symbol: "*.{append,prepend,before,after,replaceWith,wrap}", class: xss, needsText: true }
  # Text that starts as a selector is never read as markup.
  - { symbol: jquery, class: xss, when: { 0: '^"\s*<' } }
  - symbol: [jquery, "JQuery.{appendTo,prependTo,insertBefore,insertAfter}"]
    class: xss
    review: true
    unless:
      0: '^"[^$]|^(function|\{|\[|(window|document) \.)|\b(this|document|window|el|elem|element|node|currentTarget|e(vent)?\.target|hash)$'
  - { symbol: jquery, class: xss, at: 1.html }
  - { symbol: jquery.globalEval, class: code, formerly: deserialization }
propagators:
  - { symbol: "jquery.{trim,parseJSON,makeArray}", from: 0, as: same }
  - { symbol: "jquery.{extend,merge}", from: arguments, to: [result, 0], as: same }
  - { symbol: "jquery.{each,map,grep}", from: 0, to: callback, as: same }
  - { symbol: jquery.map, from: callback, as: same }
  - { symbol: jquery.grep, from: 0, as: same }
sanitisers:
  - symbol: ["jquery.{escapeSelector,param}", "JQuery.{find,children,closest,filter,css,addClass,prop,serialize}"]
    classes: [xss]
examples:
  - class: xss
    flawed: $("#note").find("p").append(decodeURIComponent(location.search));
    safe: $("#note").append($("<p>").text(decodeURIComponent(location.search)));
  - class: xss
    review: true
    flawed: '$.ajax({ url: "/note", success: (note) => d3.select("p").html(note.title) });'
    safe: '$.ajax({ url: "/note", success: (note) => $("#note-" + note.id).text(note.title) });'
  - class: xss
    review: true
    flawed: $.fn.tip = function (options) { this.append("<p>" + options.title + "</p>"); };
    safe: $.fn.tip = function (options) { this.append($("<p>").text(options.title)); };
  - class: code
    flawed: jQuery.globalEval(location.hash.slice(1));
    safe: jQuery.parseJSON(location.hash.slice(1));
