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
propagators:
  - { symbol: "*.{json,iter_content,iter_lines,iter_bytes,aiter_bytes}", from: receiver }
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
