version: 1
language: javascript
library: The language, and Node's paths, URLs and buffers
types:
  path: ["path.{posix,win32}", path/posix, path/win32, upath, pathe]
  URL: [url.URL, URL.parse()]
  URLSearchParams: [url.URLSearchParams]
  Buffer: [buffer.Buffer]
  querystring: [qs, query-string]
sources:
  - { symbol: "process.{argv,env}", trust: local }
  - { symbol: "process.stdin.{on,once}", trust: local, at: callback }
  - { symbol: process.stdin.read, trust: local }
propagators:
  # Text
  - symbol: "*.{toString,valueOf,trim,trimStart,trimEnd,trimLeft,trimRight,toLowerCase,toUpperCase,toLocaleLowerCase,toLocaleUpperCase,normalize,repeat,padStart,padEnd,toJSON}"
    from: receiver
  - { symbol: "*.split", from: receiver, as: part, separator: 0 }
  - { symbol: "*.{pop,shift}", from: receiver, as: part, doubtFor: path, when: &name { receiver: '\.split\("/"\)$' } }
  - { symbol: "*.{charAt,match,matchAll,splice,subarray}", from: receiver, as: part }
  - { symbol: "*.{slice,substring,substr}", from: receiver, as: part, start: 0 }
  - { symbol: "*.exec", from: 0, as: part, when: { receiver: "^/|^RegExp" } }
  - { symbol: "*.concat", as: joined, when: { receiver: '^"' } }
  - { symbol: "*.concat", as: same, unless: { receiver: '^"' } }
  - { symbol: "*.join", as: joined }
  - { symbol: [util.format, sprintf-js.sprintf, sprintf], from: arguments, as: joined }
  # Translations are the project's own text.
  - symbol:
      [
        "*.{gettext,ngettext,pgettext,npgettext}",
        "{gettext,ngettext,pgettext,npgettext}",
        "{i18n,I18n}.{t,__,translate}",
        __,
        "@wordpress/i18n.{__,_n,_x}",
      ]
    from: arguments
    as: joined
  - {
      symbol:
        [String, "Buffer.{from,concat}", Buffer, btoa, RegExp, Uint8Array, Blob, util.inspect, Error, JSON.stringify],
      from: 0,
    }
  - {
      symbol: [decodeURI, decodeURIComponent, unescape, atob, TextDecoder.decode, JSON.parse, String.fromCharCode],
      from: 0,
      as: decoded,
    }
  # URLs
  - { symbol: [URL, URL.parse, "url.{parse,format,fileURLToPath,pathToFileURL}"], from: 0 }
  - { symbol: [URL, URL.parse], from: 1, unless: { 0: '^"\w+://' } }
  - { symbol: url.resolve, from: [0, 1] }
  - { symbol: "{URL,url.parse()}.{host,hostname,origin}", from: receiver, as: host }
  - { symbol: [URL.pathname, "url.parse().{path,pathname}"], from: receiver, as: rooted }
  - { symbol: [URL.searchParams, url.parse().query], from: receiver, as: decoded }
  - { symbol: URLSearchParams, from: 0, as: decoded }
  - { symbol: "querystring.{parse,decode,unescape}", from: 0, as: decoded }
  # Paths
  - { symbol: path.join, from: arguments, as: [joined, normalised] }
  - { symbol: path.resolve, from: arguments, as: [path, normalised] }
  - { symbol: [path.normalize, "fs.realpath{,Sync}", fs.promises.realpath], from: 0, as: normalised }
  - { symbol: path.relative, from: 1, as: relative }
  - { symbol: "path.{parse,format}", from: 0, as: part }
  - { symbol: path.dirname, from: 0, as: folder }
  # Collections
  - {
      symbol: "*.{filter,sort,reverse,flat,find,findLast,toSorted,toReversed,values,at,next}",
      from: receiver,
      as: same,
    }
  - { symbol: "*.{keys,entries}", from: receiver }
  - {
      symbol: "*.{forEach,map,flatMap,filter,find,findLast,findIndex,some,every,sort,reduce,then,subscribe}",
      from: receiver,
      to: callback,
      as: same,
    }
  - { symbol: "*.{map,flatMap,then}", from: callback, as: same }
  - { symbol: "*.reduce", from: [callback, 1], as: same }
  - { symbol: "*.{catch,finally}", from: [receiver, callback], as: same }
  - {
      symbol: ["Array.{from,of}", "Object.{freeze,seal,create,fromEntries}", structuredClone, Set, Map],
      from: 0,
      as: same,
    }
  - { symbol: "Object.{keys,values,entries}", from: 0 }
  - { symbol: Object.assign, from: arguments, to: [result, 0], as: same }
  - { symbol: "Promise.{resolve,all,allSettled,race,any}", from: 0, as: same }
  - { symbol: [Promise, bluebird, q.Promise], from: resolved, as: same }
  - {
      symbol:
        [
          "util.{promisify,callbackify,deprecate}",
          "{bluebird,Promise}.promisify{,All}",
          pify,
          es6-promisify,
          es6-promisify.promisify,
          q.denodeify,
        ],
      from: 0,
      as: same,
    }
  - { symbol: [setTimeout, setImmediate, process.nextTick], from: rest, to: callback, as: same }
  # What compilers wrap imports in.
  - {
      symbol:
        [
          _interopRequireDefault,
          _interopRequireWildcard,
          __importDefault,
          __importStar,
          "tslib.{__importDefault,__importStar}",
        ],
      from: 0,
      as: same,
    }
containers:
  - { symbol: "*.{get,getAll}", does: get }
  - { symbol: "*.set", does: put }
  - { symbol: "*.{push,unshift,add}", does: add }
  - { symbol: "*.{pop,shift}", does: remove, unless: *name }
  - { symbol: "*.{on,once,addListener}", does: listen }
  - { symbol: "*.emit", does: emit }
sanitisers:
  - symbol:
      - "{Number,parseInt,parseFloat,BigInt,Boolean,Date,Symbol}"
      - "Number.{parseInt,parseFloat}"
      - "Math.{floor,ceil,round,abs,min,max,trunc,random}"
      - "Date.{now,parse}"
      - "*.{length,size,digest,toFixed,toISOString,getTime,charCodeAt,codePointAt,findIndex,localeCompare}"
      - "console.{log,info,warn,error,debug}"
    classes: all
  - { symbol: [encodeURIComponent, "querystring.{escape,stringify}"], classes: [xss, path] }
  - { symbol: [encodeURI, escape], classes: xss }
  - { symbol: "path.{basename,extname}", classes: path }
  - { symbol: "*.pop", classes: path, without: ".", when: { receiver: '\.split\("\."\)$' } }
  # A parsed URL has its quotes and brackets percent-encoded.
  - { symbol: "URL.{search,pathname,hash}", classes: xss }
replacers:
  - { symbol: "*.replace", once: true }
  - { symbol: "*.replaceAll" }
guards:
  - { symbol: "*.{includes,has,hasOwnProperty}", test: contains }
  - { symbol: [Object.hasOwn], test: contains, subject: 0, other: 1 }
  - { symbol: "*.indexOf", test: index }
  - { symbol: "*.lastIndexOf", test: index, last: true }
  - { symbol: "*.startsWith", test: prefix }
  - { symbol: "*.{test,exec}", test: finds, subject: 0, other: receiver, when: { receiver: "^/|^RegExp" } }
  - { symbol: "*.match", test: finds }
  - { symbol: path.isAbsolute, test: absolute, subject: 0 }
  - { symbol: [path-is-inside, is-path-inside], test: inside, subject: 0, other: 1 }
  - { symbol: ["Number.{isInteger,isSafeInteger,isFinite}", isFinite], test: plain, subject: 0 }
  - { symbol: isNaN, test: plain, subject: 0, not: true }
  - { symbol: [assert, assert.ok], test: holds, subject: 0, throws: true }
  - { symbol: process.exit, test: never, throws: true }
  - { symbol: "net.isIP{,v4,v6}", test: address, subject: 0 }
  - { symbol: "*.endsWith", test: suffix }
  - { symbol: [Array.isArray, Buffer.isBuffer, "*.{isDirectory,isFile}"], test: nothing }
# Text, collections, numbers, time, hashes and logs.
harmless:
  - exceptions
  - "{Array,Blob,Buffer,Date,Intl,JSON,Map,Math,Number,Object,Promise,Reflect,RegExp,Set,String,Symbol,TextDecoder,TextEncoder,URLSearchParams,WeakMap}"
  - "{alert,confirm,clearInterval,clearTimeout,isFinite,isNaN,structuredClone}"
  - "{assert,async_hooks,buffer,console,crypto,events,os,path,perf_hooks,process,querystring,readline,stream,string_decoder,timers,url,util,zlib}"
  - "{bcrypt,bcryptjs,bunyan,chalk,classnames,clsx,commander,date-fns,dayjs,debug,i18next,log4js,luxon,mime,mime-types,moment,moment-timezone,ms}"
  - "{nanoid,pino,prop-types,react-i18next,semver,slugify,uuid,vue-i18n,winston,yargs,@sentry,@hotwired/stimulus,react-hook-form}"

examples:
  - class: path
    flawed: |
      app.get("/", (req, res) => fs.readFileSync(path.join("/srv", req.query.name.replace("../", ""))));
    safe: |
      app.get("/", (req, res) => {
        const file = path.resolve("/srv", req.query.name);
        if (file.startsWith("/srv" + path.sep)) fs.readFileSync(file);
      });
  - class: command
    flawed: |
      app.get("/", (req, res) => req.query.hosts.split(",").forEach((host) => child_process.exec(`ping ${host}`)));
    safe: |
      app.get("/", (req, res) => /^[\w.]+$/.test(req.query.host) && child_process.exec(`ping ${req.query.host}`));
  - class: xss
    flawed: app.get("/", (req, res) => res.send(`<p>${new URL(req.url, "http://a").searchParams.get("q")}</p>`));
    safe: app.get("/", (req, res) => res.send(`<p>${new URL(req.url, "http://a").search}</p>`));
