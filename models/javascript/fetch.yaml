version: 1
language: javascript
library: The Fetch API, XMLHttpRequest and HTTP clients
types:
  axios: [axios.create(), axios.AxiosInstance]
  Response: ["{fetch,window.fetch,node-fetch,cross-fetch,undici.fetch}()"]
  got: [got.extend(), got.got]
  puppeteer.Page: ["*.newPage()", "{puppeteer-core,playwright,playwright-core}.Page"]
  request: ["{request,request-promise,request-promise-native}.defaults()"]
  ky: ["ky.{create,extend}()"]
  superagent: [superagent.agent()]
names:
  XMLHttpRequest: [xhr]
sources:
  - { symbol: "Request.{url,headers,body,json,text,formData,arrayBuffer,blob}", trust: remote }
  - { symbol: "express.Request.{json,text,formData,nextUrl}", trust: remote }
  # The program chose the server, so its answer is trusted as far as a database's.
  - symbol:
      - "{fetch,window.fetch,node-fetch,cross-fetch,undici.fetch}().{json,blob,arrayBuffer,body,headers}"
      - "{node-fetch,cross-fetch,undici.fetch}().text"
      - XMLHttpRequest.responseXML
      - "*.responseJSON"
      - "{axios,got,ky,superagent,ofetch.ofetch,$fetch}"
      - "{axios,got,ky,superagent}.{get,post,put,patch,delete,request}"
    trust: stored
  - symbol: ["{fetch,window.fetch}().text", "XMLHttpRequest.{response,responseText}", "*.responseText"]
    trust: stored
    ofPage: answer
  - { symbol: Request.url, trust: remote, address: whole }
  - { symbol: express.Request.nextUrl, trust: remote, address: whole }
sinks:
  - { symbol: [Response, next/server.NextResponse], class: xss, when: { 1: text/html|image/svg } }
  - symbol: &clients
      - "{fetch,globalThis.fetch,node-fetch,cross-fetch,isomorphic-fetch,isomorphic-unfetch,make-fetch-happen}"
      - "{axios,got,ky,superagent,request,request-promise,request-promise-native,ofetch.ofetch,$fetch,phin}"
      - "{axios,got,ky,superagent,needle,request-promise,request-promise-native}.{get,post,put,patch,delete,head}"
      - "{axios.request,axios.create,got.stream,undici.fetch,undici.request,undici.stream,request.post}"
      - "{@nestjs/axios,@nestjs/common}.HttpService.{get,post,put,patch,delete,head,request}"
      - "{ws,ws.WebSocket,rss-parser.parseURL,jsdom.JSDOM.fromURL,puppeteer.Page.goto}"
    class: ssrf
    # What a page fetches, it fetches with its user's own rights.
    unless:
      imports: &page '(^|\n)(vue|vuex|pinia|react-dom|react-router-dom|react-native|jquery|@angular/\w+)(\n|$)'
      filePath: '\.([jt]sx|vue|svelte|html?)$|(^|/)(static|public|assets|wwwroot|webapp)/'
  # A component may run on the server.
  - { symbol: *clients, class: ssrf, review: true, when: { filePath: '\.[jt]sx$' }, unless: { imports: *page } }
  # The module shares its name with the request that a handler serves.
  - { symbol: request.get, class: ssrf, when: { imports: '(^|\n)request(\n|$)' } }
  - { symbol: needle, class: ssrf, at: 1 }
  - { symbol: "http-proxy.{createProxyServer,createProxy,createServer}{,().web,().ws}", class: ssrf, at: last.target }
  - {
      symbol: "{Response,next/server.NextResponse}.redirect",
      class: redirect,
      when: { receiver: '^(next/server\.Next)?Response$' },
    }
  - { symbol: Response, class: redirect, at: [1.headers.Location, 1.headers.location], when: { 1: location } }
  - { symbol: "http-proxy-middleware{,.createProxyMiddleware}", class: ssrf, at: last.target }
  - { symbol: express-http-proxy, class: ssrf }
  - { symbol: [open-graph-scraper, image-downloader.image], class: ssrf, at: 0.url }
  - symbol:
      - "{download,probe-image-size,simple-get,simple-get.concat,url-metadata,unfurl.js.unfurl}"
      - "{link-preview-js.getLinkPreview,cheerio.fromURL,@extractus/article-extractor.extract}"
      - "{meteor/http.HTTP,wreck,@hapi/wreck}.{get,post,put}"
      - "{urllib.request,urllib.curl,koa.Context.curl,electron.net.fetch,electron.net.request}"
    class: ssrf
    when: { imports: . }
  - { symbol: nodemailer.createTransport, class: ssrf, at: 0.host }
propagators:
  - { symbol: ["*.{json,text,formData,arrayBuffer,blob}", express.Response.json], from: receiver, unless: { 0: . } }
  - { symbol: Request, from: 0 }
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
  - class: ssrf
    flawed: |
      const axios = require("axios");
      app.get("/", (req, res) => axios({ url: req.query.url }));
    safe: |
      const axios = require("axios");
      app.get("/", (req, res) => axios({ url: "https://example.com", timeout: req.query.url }));
  - class: ssrf
    flawed: |
      app.get("/", (req, res) => fetch(new URL(req.query.path, "https://example.com")));
    safe: |
      app.get("/", (req, res) => {
        const url = new URL("https://example.com");
        url.pathname = req.query.path;
        url.searchParams.set("q", req.query.q);
        fetch(url);
      });
      fetch(location.hash.slice(1));
  - class: ssrf
    review: true
    file: app/preview/page.jsx
    flawed: |
      export default function Page({ searchParams }) { fetch(searchParams.url); }
    safe: |
      export function Preview({ url }) { fetch(url); }
  - class: ssrf
    flawed: |
      const { getLinkPreview } = require("link-preview-js");
      app.get("/card", (req) => getLinkPreview(req.query.url));
    safe: |
      const { getLinkPreview } = require("link-preview-js");
      app.get("/card", (req) => getLinkPreview("https://example.org/a/" + req.query.id));
  - class: ssrf
    flawed: |
      const { createProxyMiddleware } = require("http-proxy-middleware");
      app.use((req) => createProxyMiddleware({ target: req.query.to }));
    safe: |
      const { createProxyMiddleware } = require("http-proxy-middleware");
      app.use((req) => createProxyMiddleware({ target: "https://example.org", auth: req.query.key }));
  - class: ssrf
    flawed: |
      const load = require("request").defaults({ encoding: null });
      app.get("/icon", (req, res) => load(req.query.url));
    safe: |
      const load = require("request").defaults({ encoding: null });
      app.get("/icon", (req, res) => load("https://icons.example/" + req.query.name));
