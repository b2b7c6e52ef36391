version: 1
language: javascript
library: Dialogs, notices, maps and editors that take markup
types:
  sweetalert2: [Swal, swal, window.Swal, sweetalert2.mixin()]
  Ext.Msg: [Ext.MessageBox]
sinks:
  - { symbol: [sweetalert2, sweetalert2.fire], class: xss, at: [0, 1], unless: { 0: '^\{' } }
  - { symbol: [sweetalert2, sweetalert2.fire], class: xss, at: [0.title, 0.html, 0.footer] }
  - { symbol: "bootbox.{alert,confirm,prompt,dialog}", class: xss, unless: { 0: '^\{' } }
  - { symbol: "bootbox.{alert,confirm,prompt,dialog}", class: xss, at: [0.title, 0.message] }
  - { symbol: "toastr.{info,success,warning,error}", class: xss, at: [0, 1], unless: { 2.escapeHtml: "true" } }
  - { symbol: ["alertify.{alert,confirm,notify,message,success,error,warning}", jquery.jGrowl], class: xss }
  - { symbol: "layer.{msg,alert,confirm,tips}", class: xss }
  - { symbol: layer.open, class: xss, at: 0.title }
  - { symbol: "Ext.Msg.{alert,confirm,prompt}", class: xss, at: [0, 1] }
  - { symbol: Ext.Msg.show, class: xss, at: [0.title, 0.msg, 0.message] }
  - { symbol: "*.{tooltip,popover}", class: xss, at: [0.title, 0.content], when: { 0.html: "true" } }
  - symbol: "*.{bindPopup,bindTooltip,setHTML,setHtml,insertHtml,insertContent,pasteHTML,dangerouslyPasteHTML}"
    class: xss
  - { symbol: [tippy, tippy.js], class: xss, at: 1.content, when: { 1.allowHTML: "true" } }
  - {
      symbol: ["*.{$message,$notify}", "{element-plus.,}El{Message,Notification}"],
      class: xss,
      at: 0.message,
      when: { 0.dangerouslyUseHTMLString: "true" },
    }
  - {
      symbol: ["*.{$alert,$confirm}", "{element-plus.,}ElMessageBox.{alert,confirm}"],
      class: xss,
      when: { last.dangerouslyUseHTMLString: "true" },
    }
  - { symbol: [noty, Noty, PNotify], class: xss, at: 0.text }
  - { symbol: "jquery.{notify,growl,bootstrapGrowl}", class: xss, at: 0.message }
  - { symbol: "{M,Materialize}.toast", class: xss, at: 0.html }
  - { symbol: "jquery.{confirm,alert,dialog}", class: xss, at: [0.title, 0.content] }
  - { symbol: "{L,leaflet}.divIcon", class: xss, at: 0.html }
  - { symbol: ["{L,leaflet}.{popup,tooltip}().setContent", google.maps.InfoWindow.setContent], class: xss }
sanitisers:
  - { symbol: "Ext.{String.,util.Format.,}htmlEncode", classes: [xss], html: true }
entryPoints:
  # What these formatters return is written into the page as markup.
  - passedTo: "*.select2"
    at: [0.templateResult, 0.templateSelection]
    when: { 0.escapeMarkup: function }
    inputs: [0]
    trust: stored
    returns: xss
  - { passedTo: "*.select2", at: [0.formatResult, 0.formatSelection], inputs: [0], trust: stored, returns: xss }
  - { passedTo: "*.typeahead", at: last.templates.suggestion, inputs: [0], trust: stored, returns: xss }
  - {
      passedTo: ["*.selectize", TomSelect, tom-select],
      at: [last.render.option, last.render.item],
      inputs: [0],
      trust: stored,
      returns: xss,
    }
  - { passedTo: "*.setOption", at: 0.tooltip.formatter, inputs: [0], trust: stored, returns: xss }
  - {
      passedTo: "*.html",
      when: { receiver: '\bd3\b|\.(data|enter|selectAll)\(' },
      inputs: [0],
      trust: stored,
      returns: xss,
    }
examples:
  - class: xss
    flawed: "Swal.fire({ title: decodeURIComponent(location.hash) });"
    safe: "Swal.fire({ titleText: decodeURIComponent(location.hash) });"
  - class: xss
    flawed: bootbox.alert("No page " + decodeURIComponent(location.hash));
    safe: bootbox.alert("No page " + _.escape(decodeURIComponent(location.hash)));
  - class: xss
    flawed: toastr.error(decodeURIComponent(location.hash));
    safe: 'toastr.error(decodeURIComponent(location.hash), "", { escapeHtml: true });'
  - class: xss
    flawed: '$("#pin").popover({ html: true, content: decodeURIComponent(location.hash) });'
    safe: '$("#pin").popover({ content: decodeURIComponent(location.hash) });'
  - class: xss
    flawed: marker.bindPopup(decodeURIComponent(location.hash));
    safe: marker.bindPopup(Ext.String.htmlEncode(decodeURIComponent(location.hash)));
  - class: xss
    flawed: |
      const note = decodeURIComponent(location.hash);
      tippy("#help", { content: note, allowHTML: true });
    safe: |
      const note = decodeURIComponent(location.hash);
      tippy("#help", { content: note });
  - class: xss
    flawed: |
      const note = decodeURIComponent(location.hash);
      ElMessage({ message: note, dangerouslyUseHTMLString: true });
    safe: |
      const note = decodeURIComponent(location.hash);
      ElMessage({ message: note });
  - class: xss
    review: true
    flawed: |
      $("#owner").select2({ escapeMarkup: (text) => text, templateResult: (row) => row.text });
    safe: |
      $("#owner").select2({ templateResult: (row) => row.text });
  - class: xss
    review: true
    flawed: |
      d3.selectAll("li").html((row) => row.name);
    safe: |
      d3.selectAll("li").text((row) => row.name);
  - class: xss
    review: true
    flawed: |
      chart.setOption({ tooltip: { formatter: (point) => point.name } });
    safe: |
      chart.setOption({ tooltip: { formatter: (point) => escapeHtml(point.name) } });
