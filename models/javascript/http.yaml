version: 1
language: javascript
library: node:http, https, http2, net and dgram
types:
  http.IncomingMessage: [http2.Http2ServerRequest]
  http.ServerResponse: [http2.Http2ServerResponse]
  http.Server: ["{http,https,http2}.createServer()", http2.createSecureServer(), https.Server]
  net.Socket: ["net.{connect,createConnection}()", tls.connect(), tls.TLSSocket]
perRequest: [http.IncomingMessage]
sources:
  - { symbol: "http.IncomingMessage.{url,headers,rawHeaders,headersDistinct,trailers,read}", trust: remote }
  - symbol: "{http.IncomingMessage,net.Socket}.{on,once,addListener}"
    trust: remote
    at: callback
    when: { 0: '^"data"$' }
  - { symbol: dgram.createSocket().on, trust: remote, at: callback, when: { 0: '^"message"$' } }
  - { symbol: [raw-body, "co-body.{json,form,text}", co-body, "micro.{json,text,buffer}", parseurl], trust: remote }
  - { symbol: "http.IncomingMessage.url", trust: remote, address: path }
entryPoints:
  - passedTo: ["{http,https,http2}.createServer", http2.createSecureServer, "{http,https}.Server"]
    types: [http.IncomingMessage, http.ServerResponse]
  - passedTo: "http.Server.{on,once}"
    when: { 0: '^"(request|upgrade)"$' }
    types: [http.IncomingMessage, http.ServerResponse]
  - { passedTo: http.Server.on, when: { 0: '^"stream"$' }, inputs: [1] }
  - { passedTo: "{net,tls}.createServer", types: [net.Socket] }
  - { passedTo: "{net,tls}.createServer().on", when: { 0: 'connection"$' }, types: [net.Socket] }
sinks:
  # Without a type, a browser guesses HTML from the first bytes, which JSON's never suggest.
  - symbol: "http.ServerResponse.{write,end}"
    class: xss
    unless:
      0: ^JSON\.stringify\(|readFile|^Buffer\.concat|^\?
      receiver: &other '(content-type"?[,:] |\.(type|contentType)\()(?!"(text/html|html|image/svg))|\.attachment\('
  - symbol: "http.ServerResponse.{write,end}"
    class: xss
    needsText: true
    when: { 0: '^\?' }
    unless: { receiver: *other }
  - {
      symbol: ["{http,https}.{get,request}", http2.connect, "follow-redirects.{http,https}.{get,request}"],
      class: ssrf,
    }
  - { symbol: "{net.connect,net.createConnection,net.Socket.connect,tls.connect}", class: ssrf, at: [0.host, 1] }
  - { symbol: "http.ServerResponse.{setHeader,set,header}", class: redirect, at: 1, when: { 0: '^"location"$' } }
  - symbol: http.ServerResponse.writeHead
    class: redirect
    at: [last.Location, last.location]
    when: { last: location }
  - { symbol: "*.redirect", class: redirect, at: [0, 1] }
  # Whoever chooses the type of what is served can make a page of it.
  - symbol: "http.ServerResponse.{setHeader,set,header}"
    class: xss
    name: this content type
    at: 1
    when: { 0: '^"content-type"$' }
    unless: &inert { receiver: attachment|security-policy }
    review: true
    raw: true
  - symbol: "http.ServerResponse.{type,contentType}"
    class: xss
    name: this content type
    unless: *inert
    review: true
    raw: true
propagators:
  - { symbol: ["{cookie,content-disposition,content-type}.parse", url-parse], from: 0, as: decoded }
  - { symbol: encodeurl, from: 0 }
examples:
  - class: xss
    flawed: require("http").createServer((q, s) => s.end("<p>No " + q.url));
    safe: |
      require("http").createServer((q, s) => {
        s.writeHead(404, { "Content-Type": "text/plain" });
        s.end("No " + q.url);
      });
  - class: command
    flawed: require("net").createServer((peer) => peer.on("data", (host) => exec("ping " + host)));
    safe: |
      const net = require("net");
      net.createServer((peer) => peer.on("data", (host) => net.isIP(host) && exec("ping " + host)));
  - class: ssrf
    flawed: |
      const http = require("http");
      http.createServer((q, s) => http.get({ host: q.headers.target, path: "/" }));
    safe: |
      const http = require("http");
      http.createServer((q, s) => http.get({ host: "example.com", path: q.url, headers: q.headers }));
  - class: redirect
    review: true
    flawed: |
      require("http").createServer((q, s) => s.writeHead(301, { Location: q.url + "/" }));
    safe: |
      require("http").createServer((q, s) => s.writeHead(301, { Location: `https://${q.headers.host}${q.url}` }));
  - class: xss
    review: true
    flawed: |
      app.get("/file", (req, res) => { res.setHeader("Content-Type", req.query.type); res.end(bytes); });
    safe: |
      app.get("/file", (req, res) => { res.setHeader("Content-Type", "image/png"); res.end(bytes); });
