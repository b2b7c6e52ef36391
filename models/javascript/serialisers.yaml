version: 1
language: javascript
library: Serialisers, parsers and evaluated code
sinks:
  - symbol:
      - "{node-serialize.,serialize.,}unserialize"
      - "{funcster.deepDeserialize,cryo.parse,serialize-to-js.deserialize}"
    class: deserialization
  - symbol:
      - "{eval,window.eval,global.eval,globalThis.eval,safe-eval,node-eval}"
      - "vm.{runInThisContext,runInContext,runInNewContext,compileFunction,Script,SourceTextModule}"
      - "vm2.{VM,NodeVM}.run"
    class: code
    formerly: deserialization
    raw: true
  # A value of that type has the same symbol as the constructor.
  - {
      symbol: [Function, window.Function],
      class: code,
      formerly: deserialization,
      at: arguments,
      raw: true,
      when: { call: '^(\w+\.)?Function\b' },
    }
  - { symbol: "{window.,}{setTimeout,setInterval}", class: code, formerly: deserialization, when: { 0: '^"' } }
  - symbol:
      - "{safer-eval,notevil,static-eval}"
      - "{mathjs.evaluate,mathjs.eval,expr-eval.Parser.evaluate,jsonata,angular-expressions.compile}"
    class: code
    review: true
  - { symbol: "puppeteer.Page.{evaluate,evaluateHandle}", class: code, when: { 0: '^"' } }
  - { symbol: worker_threads.Worker, class: code, when: { 1: "eval: true" } }
  # MongoDB runs these as JavaScript.
  - {
      symbol: "*.{find,findOne,countDocuments,updateOne,updateMany,deleteMany}",
      class: code,
      at: 0.$where,
      when: { 0: '\$where' },
    }
  # libxml2 loads external entities only when it is told to replace them.
  - symbol: "{libxmljs,libxmljs2}.{parseXml,parseXmlString,parseXmlAsync,Document.fromXml}"
    class: xxe
    note: parses XML with external entities turned on
    when: { setup.1: "(noent|replaceEntities)(:| =) true" }
  # Since version 4, js-yaml builds functions only with a schema that has them.
  - { symbol: "{js-yaml,yaml,jsyaml}.{load,loadAll}", class: deserialization, when: { last: 'FULL_SCHEMA|extend\(' } }
  # The constructor of async functions has no global name.
  - {
      symbol: "Object.getPrototypeOf().constructor",
      class: code,
      at: arguments,
      when: { call: 'getPrototypeOf\(function|AsyncFunction' },
    }
propagators:
  - symbol:
      - "js-yaml.{load,loadAll,safeLoad,safeLoadAll,dump}"
      - "{yaml,json5,JSON5,toml,ini,papaparse,superjson,fast-xml-parser.XMLParser}.parse"
      - "{xml2js.parseStringPromise,gray-matter,jsonwebtoken.decode,jwt-decode,jwt-decode.jwtDecode}"
      - "{libxmljs,libxmljs2}.{parseXml,parseXmlString}"
      - "zlib.{gunzip,inflate,unzip}Sync"
    from: 0
  - { symbol: "xml2js{,.Parser}.parseString", from: 0, to: callback }
examples:
  - class: deserialization
    flawed: require("node-serialize").unserialize(req.cookies.state);
    safe: require("js-yaml").load(req.cookies.state);
  - class: code
    flawed: new Function("return " + req.query.sum)();
    safe: new Function("text", "return JSON.parse(text)")(req.query.sum);
  - class: code
    file: app.ts
    flawed: app.get("/", (req, res) => new Function("row", req.query.code));
    safe: 'const run = (done: Function) => app.get("/", (req, res) => done(req.query.code));'
  - class: xxe
    flawed: |
      require("libxmljs").parseXml(req.body, { noent: true });
    safe: |
      require("libxmljs").parseXml(req.body, { noblanks: true });
  - class: code
    review: true
    flawed: |
      const oracle = require("oracle");
      oracle.ask().then((answer) => eval(answer.text));
    safe: |
      const oracle = require("oracle");
      oracle.ask().then((answer) => JSON.parse(answer.text));
