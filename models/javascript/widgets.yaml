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
sanitisers:
  - { symbol: "Ext.{String.,util.Format.,}htmlEncode", classes: [xss], html: true }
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
