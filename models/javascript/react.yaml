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
  # Any part of the page may have filled a store or a context, mostly with what a server sent.
  - symbol:
      - "{react-redux.useSelector,react.useContext,React.useContext}"
      - "{recoil.useRecoilValue,recoil.useRecoilState,jotai.useAtom,jotai.useAtomValue}"
      - "{react-router,react-router-dom,@remix-run/react}.useLoaderData"
    trust: stored
    notFor: ssrf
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
  # They make elements of markup. React drops event handlers that are text, but keeps frames and links.
  - { symbol: [html-react-parser, react-html-parser, react-render-html, htmr], class: xss, review: true, raw: true }
  - { symbol: html-to-react.Parser.parse, class: xss, review: true, raw: true }
  - symbol: react-markdown
    class: xss
    itself: stored
    note: lets the HTML in Markdown through, which must then be sanitised
    when: { 0: "rehype-raw|escapeHtml: false|allowDangerousHtml" }
    unless: { imports: sanitize|purify }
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
  - class: xss
    review: true
    file: note.jsx
    flawed: |
      import parse from "html-react-parser";
      export const Note = ({ text }) => <p>{parse(text)}</p>;
    safe: |
      import parse from "html-react-parser";
      export const Note = ({ text }) => <p>{parse(DOMPurify.sanitize(text))}</p>;
  - class: xss
    review: true
    file: note.jsx
    flawed: |
      import Markdown from "react-markdown";
      import raw from "rehype-raw";
      export const Note = ({ text }) => <Markdown rehypePlugins={[raw]}>{text}</Markdown>;
    safe: |
      import Markdown from "react-markdown";
      import raw from "rehype-raw";
      import clean from "rehype-sanitize";
      export const Note = ({ text }) => <Markdown rehypePlugins={[raw, clean]}>{text}</Markdown>;
  - class: xss
    review: true
    file: note.jsx
    flawed: |
      import { useSelector } from "react-redux";
      const Note = () => <Box dangerouslySetInnerHTML={{ __html: useSelector((state) => state.text) }} />;
    safe: |
      import { useSelector } from "react-redux";
      const Note = () => <Box>{useSelector((state) => state.text)}</Box>;
