version: 1
language: javascript
library: The DOM
types:
  window: [globalThis, "window.{top,parent,self}"]
  document: [window.document, "*.{ownerDocument,contentDocument}", window.open().document]
  location: ["{window,document,self,top}.location"]
  Storage: ["{window.,}{localStorage,sessionStorage}"]
  Element:
    - "document.{body,head,documentElement,activeElement}"
    - "{document,Element}.{getElementById,querySelector,querySelectorAll,createElement,closest}()"
    - "{document,Element}.getElementsBy{ClassName,TagName,Name}()"
    - "*.{getElementById,querySelector,querySelectorAll}()"
    - "Element.{parentElement,parentNode,firstChild,firstElementChild,children}"
    - "HTML{,Input,TextArea,Select,Div,Anchor}Element"
  # A parsed document runs nothing, but the markup that is read from it is as it was given.
  ParsedDocument: [DOMParser.parseFromString(), "ParsedDocument.{documentElement,head,body}"]
names:
  window: [window, win]
  document: [document]
sources:
  - symbol:
      - "location{,.hash,.search,.href,.pathname}"
      - "document.{URL,documentURI,baseURI,referrer}"
      - "{window.name,MessageEvent.data}"
    trust: remote
    notFor: ssrf
  - { symbol: MessageEvent.data, trust: remote, sender: [origin, source] }
  # A query and a fragment begin with their marks, so they lead nowhere until they are cut or decoded.
  - { symbol: ["location{,.href,.search,.hash}", "document.{URL,documentURI,baseURI}"], trust: remote, address: whole }
  - { symbol: location.pathname, trust: remote, address: path }
  - symbol:
      - "{Storage.getItem,document.cookie,document.title,FileReader.result,js-cookie.get}"
      - "*.{clipboardData.getData,dataTransfer.getData}"
      - WebSocket.MessageEvent.data
    trust: stored
    notFor: ssrf
  - symbol:
      - "*.{textContent,innerText,getAttribute,dataset}"
      - "Element.{value,title,alt,files,textContent,innerText,getAttribute,dataset}"
    trust: stored
    notFor: ssrf
    ofPage: element
entryPoints:
  - { passedTo: "{window.,}addEventListener", when: { 0: '^"message"$' }, types: [MessageEvent] }
  - { passedTo: window.onmessage, at: value, types: [MessageEvent] }
  - passedTo: "{WebSocket,EventSource}.addEventListener"
    when: { 0: '^"message"$' }
    types: [WebSocket.MessageEvent]
  - { passedTo: "{WebSocket,EventSource}.onmessage", at: value, types: [WebSocket.MessageEvent] }
  - passedTo: "{chrome,browser}.runtime.{onMessage,onMessageExternal}.addListener"
    inputs: [0]
    trust: stored
sinks:
  - {
      symbol: ["*.{innerHTML,outerHTML,srcdoc}", "Element.{innerHTML,outerHTML,srcdoc}"],
      class: xss,
      at: value,
      raw: true,
    }
  - { symbol: "*.insertAdjacentHTML", class: xss, at: 1, raw: true }
  - { symbol: ["*.{createContextualFragment,setHTMLUnsafe}", Document.parseHTMLUnsafe], class: xss }
  - { symbol: "document.{write,writeln}", class: xss, at: arguments }
  - { symbol: document.execCommand, class: xss, at: 2, when: { 0: insertHTML } }
  - { symbol: "*.setAttribute", class: xss, at: 1, when: { 0: '^"(on\w+|srcdoc)"$' } }
  # A URL runs as a script only if its sender chooses the scheme.
  - symbol: [location.href, "{window,document}.location"]
    class: xss
    at: value
    in: link
    raw: true
    review: true
    unless: { value: &schemed '^"(?!\$|javascript:)|location\.(href|pathname|origin|protocol)|createObjectURL' }
  - {
      symbol: ["location.{assign,replace}", window.open],
      class: xss,
      in: link,
      raw: true,
      review: true,
      unless: { 0: *schemed },
    }
  - {
      symbol: ["*.href", Element.href],
      class: xss,
      at: value,
      in: link,
      raw: true,
      review: true,
      unless: { value: *schemed },
    }
  - symbol: ["*.setAttribute", "JQuery.{attr,prop}"]
    class: xss
    at: 1
    in: link
    raw: true
    review: true
    when: { 0: '^"href"$' }
    unless: { 1: *schemed }
  - { symbol: [location.href, "{window,document}.location"], class: redirect, at: value }
  - { symbol: ["location.{assign,replace}", window.open], class: redirect }
  - { symbol: [importScripts, self.importScripts], class: code, raw: true, unless: { 0: '^"(?!\$)' } }
  - symbol: "*.{startsWith,indexOf,includes}"
    class: xss
    itself: stored
    note: filters links by a list of forbidden schemes, which is easily bypassed
    when: { call: '"(java|vb)script:"|"vbscript"' }
  - symbol: ["*.src", Element.src]
    class: xss
    at: value
    raw: true
    review: true
    when: { receiver: '^\S*\b(i?frame|script|embed)(El|Element|Tag)?("\))?( |$)' }
    unless: { value: *schemed }
  - symbol: ["*.setAttribute", "JQuery.{attr,prop}"]
    class: xss
    at: 1
    raw: true
    review: true
    when: { 0: '^"src"$', receiver: '^\S*(i?frame|\bscript)' }
    unless: { 1: *schemed }
  - { symbol: ["jquery.getScript", JQuery.load], class: xss, review: true, unless: { 0: *schemed } }
  - { symbol: Object.assign, class: xss, at: 1.innerHTML, raw: true, when: { 1: "innerHTML: " } }
  # What DOMParser has made is inert only until it is put into the page.
  - symbol: ["*.{appendChild,replaceChildren,importNode,adoptNode}", "Element.{appendChild,replaceChildren}"]
    class: xss
    review: true
    raw: true
    when: { 0: 'parseFromString\(' }
  - symbol: ["*.action", Element.action]
    class: xss
    at: value
    review: true
    when: { receiver: form }
    unless: { value: *schemed }
propagators:
  - { symbol: DOMParser.parseFromString, from: 0, as: decoded }
  - { symbol: "ParsedDocument.{innerHTML,outerHTML}", from: receiver }
sanitisers:
  # What is read back from a page is markup already.
  - { symbol: "*.{innerHTML,outerHTML}", classes: xss }
  - { symbol: "location.{origin,protocol,host,hostname,port}", classes: all }
  - { symbol: ["document.{createTextNode,createElement}", Option, CSS.escape, URL.createObjectURL], classes: [xss] }
  - { symbol: "Element.{append,prepend,before,after,replaceWith,appendChild}", classes: [xss] }
examples:
  - class: xss
    flawed: document.getElementById("note").innerHTML = decodeURIComponent(window.location.hash);
    safe: document.getElementById("note").textContent = decodeURIComponent(window.location.hash);
  - class: xss
    flawed: window.addEventListener("message", (event) => panel.insertAdjacentHTML("beforeend", event.data.note));
    safe: window.addEventListener("message", (event) => document.body.append(event.data.note));
  - class: xss
    review: true
    flawed: tip.innerHTML = link.getAttribute("title");
    safe: tip.innerHTML = link.innerHTML;
  - class: xss
    review: true
    file: link.jsx
    flawed: "function Link({ url }) { return <a href={url} />; }"
    safe: "function Link({ url }) { return <a href={`/go/${url}`} />; }"
  - class: redirect
    flawed: |
      location.href = new URLSearchParams(location.search).get("next");
    safe: |
      const next = new URL(new URLSearchParams(location.search).get("next"), location.href);
      if (next.origin === location.origin) location.assign(next);
      location.replace(location.href + "#top");
  - class: xss
    review: true
    flawed: const isSafe = (url) => !url.trim().startsWith("javascript:");
    safe: const isSafe = (url) => url.startsWith("https:");
  - class: xss
    review: true
    flawed: |
      const wanted = new URLSearchParams(location.search).get("page");
      const frame = document.createElement("iframe");
      frame.src = wanted;
    safe: |
      const wanted = new URLSearchParams(location.search).get("page");
      const picture = document.createElement("img");
      picture.src = wanted;
  - class: xss
    review: true
    file: film.jsx
    flawed: |
      function Film({ url }) { return <iframe src={url} />; }
    safe: |
      function Film({ url }) { return <img src={url} />; }
  - class: xss
    review: true
    flawed: |
      const wanted = new URLSearchParams(location.search).get("page");
      $("#panel").load(wanted);
    safe: |
      const wanted = new URLSearchParams(location.search).get("page");
      $("#panel").load("/pages?name=" + encodeURIComponent(wanted));
  - class: xss
    flawed: |
      const parsed = new DOMParser().parseFromString(location.hash.slice(1), "text/html");
      panel.innerHTML = parsed.body.innerHTML;
    safe: |
      const parsed = new DOMParser().parseFromString(location.hash.slice(1), "text/html");
      panel.textContent = parsed.body.innerHTML;
  - class: redirect
    flawed: |
      const next = new URLSearchParams(location.search).get("next");
      location = next;
    safe: |
      const next = new URLSearchParams(location.search).get("next");
      location = "/find?q=" + next;
  - class: xss
    flawed: |
      Object.assign(document.createElement("p"), { innerHTML: decodeURIComponent(location.hash) });
    safe: |
      Object.assign(document.createElement("p"), { textContent: decodeURIComponent(location.hash) });
  - class: xss
    review: true
    flawed: |
      const page = new DOMParser().parseFromString(localStorage.getItem("draft"), "text/html");
      editor.appendChild(page.body.firstChild);
    safe: |
      editor.appendChild(document.createTextNode(localStorage.getItem("draft")));
