version: 1
language: javascript
library: The Fetch API, XMLHttpRequest and HTTP clients
types:
  axios: [axios.create(), axios.AxiosInstance]
  Response: ["{fetch,window.fetch,node-fetch,cross-fetch,undici.fetch}()"]
names:
  XMLHttpRequest: [xhr]
sources:
  - { symbol: "Request.{url,headers,body,json,text,formData,arrayBuffer,blob}", trust: remote }
  - { symbol: "express.Request.{json,text,formData,nextUrl}", trust: remote }
  # The program chose the server, so its answer is trusted as far as a database's.
  - symbol:
      - "{fetch,window.fetch,node-fetch,cross-fetch,undici.fetch}().{json,text,blob,arrayBuffer,body,headers}"
      - "XMLHttpRequest.{response,responseText,responseXML}"
      - "*.{responseText,responseJSON}"
      - "{axios,got,ky,superagent,ofetch.ofetch,$fetch}"
      - "{axios,got,ky,superagent}.{get,post,put,patch,delete,request}"
    trust: stored
sinks:
  - { symbol: [Response, next/server.NextResponse], class: xss, when: { 1: text/html|image/svg } }
propagators:
  - { symbol: ["*.{json,text,formData,arrayBuffer,blob}", express.Response.json], from: receiver, unless: { 0: . } }
sanitisers:
  - { symbol: "{Response,next/server.NextResponse}.{json,redirect}", classes: [xss], when: { 0: . } }
examples:
  - class: xss
    file: hello.ts
    flawed: |
      async function hello(asked: Request) {
        return new Response(await asked.text(), { headers: { "content-type": "text/html" } });
      }
    safe: |
      async function hello(asked: Request) {
        return new Response(await asked.text());
      }
  - class: xss
    review: true
    flawed: fetch("/api/note").then((r) => r.json()).then((note) => { panel.innerHTML = note.title; });
    safe: fetch("/api/note").then((r) => r.json()).then((note) => { panel.textContent = note.title; });
