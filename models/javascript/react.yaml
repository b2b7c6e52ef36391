version: 1
language: javascript
library: React and React Router
sources:
  - symbol:
      - "{react-router,react-router-dom,@remix-run/react}.{useParams,useSearchParams,useLocation}"
      - "*.props.{match.params,location.search,location.hash,location.query}"
    trust: remote
    notFor: ssrf
  - { symbol: ["{@tanstack/react-query,react-query,@apollo/client}.useQuery().data", swr().data], trust: stored }
  # A router's location, however it was handed over
  - { symbol: "*.location.{search,hash}", trust: remote, notFor: ssrf, address: whole }
entryPoints:
  # Whoever renders a component chooses its props, mostly from what a server stored.
  - { named: "^[A-Z]", file: '\.[jt]sx$', parameters: '^(\{|props\b)', inputs: [0], trust: stored }
sinks:
  - { symbol: "*.dangerouslySetInnerHTML", class: xss, at: value.__html, raw: true }
  - { symbol: "*.srcDoc", class: xss, at: value, review: true }
  - symbol: "{react,React,preact}.{createElement,h}"
    class: xss
    at: 1.dangerouslySetInnerHTML.__html
    when: { 1: dangerouslySetInnerHTML }
  - { symbol: [html-react-parser, react-html-parser], class: xss, review: true }
propagators:
  - { symbol: "{react,React}.{useState,useCallback,useDeferredValue,memo,forwardRef}", from: 0, as: same }
  - { symbol: "{react,React}.useMemo", from: callback, as: same }
sanitisers:
  - { symbol: "react-dom/server.{renderToString,renderToStaticMarkup}", classes: [xss] }
examples:
  - class: xss
    file: note.jsx
    flawed: |
      import { useParams } from "react-router-dom";
      const Note = () => <p dangerouslySetInnerHTML={{ __html: useParams().text }} />;
    safe: |
      import { useParams } from "react-router-dom";
      const Note = () => <p>{useParams().text}</p>;
  - class: xss
    review: true
    file: note.jsx
    flawed: "function Note({ text }) { return <p dangerouslySetInnerHTML={{ __html: text }} />; }"
    safe: "function Note({ text }) { return <p dangerouslySetInnerHTML={{ __html: DOMPurify.sanitize(text) }} />; }"
  - class: redirect
    flawed: |
      function Back({ location }) {
        const next = new URLSearchParams(location.search).get("next");
        window.location.assign(next);
      }
    safe: |
      function Back({ location }) {
        const next = new URLSearchParams(location.search).get("next");
        window.location.assign("/find?q=" + next);
      }
