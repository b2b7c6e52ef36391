version: 1
language: javascript
library: Serialisers, parsers and evaluated code
sinks:
  - symbol:
      - "{node-serialize.,serialize.,}unserialize"
      - "{funcster.deepDeserialize,cryo.parse,serialize-to-js.deserialize}"
      - "{eval,window.eval,globalThis.eval,safe-eval,node-eval}"
      - "vm.{runInThisContext,runInContext,runInNewContext,compileFunction,Script,SourceTextModule}"
      - "vm2.{VM,NodeVM}.run"
    class: deserialization
  # A value of that type has the same symbol as the constructor.
  - {
      symbol: [Function, window.Function],
      class: deserialization,
      at: arguments,
      when: { call: '^(\w+\.)?Function\b' },
    }
  - { symbol: "{window.,}{setTimeout,setInterval}", class: deserialization, when: { 0: '^"' } }
  # Since version 4, js-yaml builds functions only with a schema that has them.
  - { symbol: "js-yaml.{load,loadAll}", class: deserialization, when: { last: 'FULL_SCHEMA|extend\(' } }
propagators:
  - symbol:
      - "js-yaml.{load,loadAll,safeLoad,safeLoadAll,dump}"
      - "{yaml,json5,JSON5,toml,ini,papaparse,superjson,fast-xml-parser.XMLParser}.parse"
      - "{xml2js.parseStringPromise,gray-matter,jsonwebtoken.decode,jwt-decode,jwt-decode.jwtDecode}"
      - "zlib.{gunzip,inflate,unzip}Sync"
    from: 0
  - { symbol: "xml2js{,.Parser}.parseString", from: 0, to: callback }
examples:
  - class: deserialization
    flawed: require("node-serialize").unserialize(req.cookies.state);
    safe: require("js-yaml").load(req.cookies.state);
  - class: deserialization
    flawed: new Function("return " + req.query.sum)();
    safe: new Function("text", "return JSON.parse(text)")(req.query.sum);
  - class: deserialization
    file: app.ts
    flawed: app.get("/", (req, res) => new Function("row", req.query.code));
    safe: 'const run = (done: Function) => app.get("/", (req, res) => done(req.query.code));'
