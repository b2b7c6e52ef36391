version: 1
language: python
library: requests, HTTPX, urllib and aiohttp's client
types:
  requests.Session: [requests.session(), requests.sessions.Session]
  httpx.Client: [httpx.AsyncClient]
  # Programs often call the answer `req`, which would make it a request that they serve.
  requests.Response:
    - "{requests,requests.Session,httpx,httpx.Client}.{get,post,put,patch,delete,head,request}()"
    - "{urllib.request,urllib2,urllib,six.moves.urllib.request}.{urlopen,Request}()"
sources:
  # The program chose the server, so its answer is trusted as far as a database's.
  - symbol:
      - "{requests,requests.Session,httpx,httpx.Client,aiohttp.ClientSession}.{get,post,put,patch,delete,request}"
      - "{httpx,httpx.Client}.stream"
      - "{urllib.request,urllib2,urllib,six.moves.urllib.request}.urlopen"
      - "{urllib3,urllib3.PoolManager}.request"
      - "http.client.{HTTP,HTTPS}Connection.getresponse"
      - tornado.httpclient.AsyncHTTPClient.fetch
    trust: stored
sinks:
  - { symbol: "{urllib.request,urllib}.urlretrieve", class: path, at: [1, filename] }
  - symbol:
      - "{requests,requests.Session,httpx,httpx.Client,aiohttp.ClientSession}.{get,post,put,patch,delete,head,options}"
      - "{urllib.request,urllib2,urllib,six.moves.urllib.request}.{urlopen,urlretrieve,build_opener().open}"
      - "tornado.httpclient.{AsyncHTTPClient,HTTPClient}.fetch"
      - "{httplib2.Http.request,feedparser.parse,wget.download,aiohttp.ClientSession.ws_connect}"
      - "{websockets.connect,websocket.create_connection,xmlrpc.client.ServerProxy}"
      - "treq.{get,post,put,patch,delete,head}"
    class: ssrf
    at: [0, url]
  - symbol:
      - "{requests,requests.Session,httpx,httpx.Client,aiohttp,aiohttp.ClientSession,urllib3,urllib3.PoolManager}.request"
      - "{httpx.stream,httpx.Client.stream,httpx.Client.build_request,requests.Request,urllib3.PoolManager.urlopen}"
    class: ssrf
    at: [1, url]
  - { symbol: [httpx.Client, aiohttp.ClientSession], class: ssrf, at: base_url }
  - { symbol: pycurl.Curl.setopt, class: ssrf, at: 1, when: { 0: '\bURL$' } }
  - symbol:
      [
        "{http.client,httplib,six.moves.http_client}.{HTTP,HTTPS}Connection",
        "{ftplib.FTP,smtplib.SMTP,smtplib.SMTP_SSL,telnetlib.Telnet}",
      ]
    class: ssrf
    at: [0, host]
  # Browsers that a server drives, and what turns pages into documents
  - symbol: ["selenium.webdriver.{Chrome,Firefox,Edge,Remote}.get", "*.goto", "{pdfkit,imgkit}.from_url"]
    class: ssrf
    at: [0, url]
  - { symbol: weasyprint.HTML, class: ssrf, at: [0, url] }
  - symbol:
      - "{paramiko.SSHClient.connect,ldap3.Server,ldap.initialize,newspaper.Article}"
      - "{langchain,langchain_community}.document_loaders.{WebBaseLoader,RecursiveUrlLoader,AsyncHtmlLoader}"
      - "{trafilatura.fetch_url,curl_cffi.requests.get,cloudscraper.create_scraper().get}"
    class: ssrf
    at: [0, url]
  - { symbol: [openai.OpenAI, openai.AsyncOpenAI, boto3.client], class: ssrf, at: [base_url, endpoint_url] }
  # These open a URL as readily as a file.
  - symbol:
      - "pandas.read_{csv,excel,json,html,xml,parquet}"
      - "{lxml.etree,lxml.html}.parse"
      - "{fsspec.open,smart_open.open,imageio.imread,skimage.io.imread,rdflib.Graph.parse}"
    class: ssrf
    review: true
    when: { 0: 'ur[li]|link|^"https?:' }
  - symbol: ["{yt_dlp,youtube_dl}.YoutubeDL.{extract_info,download}"]
    class: ssrf
    at: [0, url]
    review: true
  - { symbol: "{imaplib.IMAP4,imaplib.IMAP4_SSL,poplib.POP3,poplib.POP3_SSL}", class: ssrf, at: [0, host] }
  - { symbol: "urllib3.{HTTP,HTTPS}ConnectionPool", class: ssrf, at: [0, host] }
  - {
      symbol: "{requests.api,grequests,requests_html.HTMLSession,requests_cache.CachedSession}.{get,post}",
      class: ssrf,
      at: [0, url],
    }
propagators:
  - { symbol: "*.{json,iter_content,iter_lines,iter_bytes,aiter_bytes}", from: receiver }
  - symbol:
      ["{urllib.request,urllib2,six.moves.urllib.request}.Request", tornado.httpclient.HTTPRequest, "{httpx,yarl}.URL"]
    from: [0, url]
  - { symbol: "{httpx,yarl}.URL.host", from: receiver, as: host }
examples:
  - class: deserialization
    review: true
    flawed: |
      import pickle, requests
      pickle.loads(requests.get("https://example.com/state").content)
    safe: |
      import requests
      requests.get("https://example.com/state").json()
  - class: path
    flawed: urllib.request.urlretrieve("https://example.com/a", "/srv/" + request.args["name"])
    safe: urllib.request.urlretrieve("https://example.com/" + request.args["name"], "/srv/a")
  - class: ssrf
    flawed: |
      import requests
      requests.get(f"https://{request.args['shop']}.example.com/orders")
    safe: |
      import requests
      requests.get(f"{settings.API}/orders/{request.args['id']}", params=request.args)
  - class: ssrf
    flawed: |
      from urllib.request import Request, urlopen
      urlopen(Request(request.args["url"]))
    safe: |
      from urllib.request import Request, urlopen
      urlopen(Request("https://example.com", data=request.data))
  - class: ssrf
    review: true
    flawed: |
      import pandas
      from flask import request
      pandas.read_csv(request.args["url"])
    safe: |
      import pandas
      from flask import request
      pandas.read_csv(request.files["table"])
  - class: ssrf
    flawed: |
      import imaplib
      from flask import request
      imaplib.IMAP4(request.form["host"])
    safe: |
      import imaplib
      from flask import request
      imaplib.IMAP4("mail.example.org").login(request.form["user"], "")
