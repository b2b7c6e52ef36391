version: 1
language: java
library: NanoHTTPD

types:
  fi.iki.elonen.NanoHTTPD.IHTTPSession: [org.nanohttpd.protocols.http.IHTTPSession]

sources:
  - symbol:
      - "fi.iki.elonen.NanoHTTPD.IHTTPSession.{getUri,getParms,getParameters,getQueryParameterString,getHeaders}"
      - "fi.iki.elonen.NanoHTTPD.IHTTPSession.{getCookies,getInputStream}"
    trust: remote

sinks:
  - symbol:
      - fi.iki.elonen.NanoHTTPD.newFixedLengthResponse
      - org.nanohttpd.protocols.http.response.Response.newFixedLengthResponse
    class: xss
    unless: { 1: "." }
  - symbol:
      - fi.iki.elonen.NanoHTTPD.newFixedLengthResponse
      - org.nanohttpd.protocols.http.response.Response.newFixedLengthResponse
    class: xss
    at: 2
    when: { 1: "html" }

examples:
  - class: xss
    flawed: |
      import fi.iki.elonen.NanoHTTPD;
      class A {
        void run(NanoHTTPD.IHTTPSession in) throws Exception {
          NanoHTTPD.newFixedLengthResponse(OK, "text/html", in.getUri());
        }
      }
    safe: |
      import fi.iki.elonen.NanoHTTPD;
      class A {
        void run(NanoHTTPD.IHTTPSession in) throws Exception {
          NanoHTTPD.newFixedLengthResponse(OK, "text/plain", in.getUri());
        }
      }
