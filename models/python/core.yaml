version: 1
language: python
library: The language, and the standard library's text, paths and URLs
types:
  os.path: [posixpath, ntpath]
  urllib.parse: [urllib, urlparse, six.moves.urllib.parse]
  urllib.parse.ParseResult: ["urllib.parse.{urlparse,urlsplit,ParseResult._replace}()"]
  re.Pattern: [re.compile()]
  pathlib.Path:
    - "pathlib.{PurePath,PosixPath,PurePosixPath,WindowsPath,PureWindowsPath}"
    - "pathlib.Path.{resolve,absolute,joinpath,expanduser,with_name,with_suffix,with_stem,relative_to,cwd,home,__truediv__}()"
    - "pathlib.Path.{parent,parents}"
    - "*.{__truediv__,joinpath}()"
sources:
  - {
      symbol: [sys.argv, sys.stdin, os.environ, os.getenv, input, raw_input, "*.parse_{args,known_args}"],
      trust: local,
    }
propagators:
  # Text
  - {
      symbol: "*.{strip,lstrip,rstrip,lower,upper,capitalize,casefold,encode,decode,ljust,rjust,center,zfill,expandtabs,getvalue,read,readline,readlines,as_posix,geturl}",
      from: receiver,
    }
  - {
      symbol: "*.{rsplit,splitlines,partition,rpartition,removeprefix,removesuffix,group,groups,groupdict}",
      from: receiver,
      as: part,
    }
  - { symbol: "*.__getslice__", from: receiver, as: part, start: 0 }
  - { symbol: "*.{format,format_map,__mod__,join,substitute,safe_substitute}", as: joined }
  - { symbol: "*.write", from: 0, to: receiver, as: joined }
  - symbol:
      [
        "{str,bytes,bytearray,repr,unicode,format,memoryview}",
        "io.{StringIO,BytesIO,TextIOWrapper}",
        string.Template,
        "textwrap.{dedent,indent,fill}",
        json.dumps,
        "base64.{b64encode,urlsafe_b64encode}",
        "zlib.{compress,decompress}",
        gzip.decompress,
        "gettext.{gettext,ngettext}",
        _,
        os.fspath,
        re.compile,
        shlex.split,
      ]
    from: 0
  - symbol:
      [
        "json.load{,s}",
        "base64.{b64decode,urlsafe_b64decode,standard_b64decode,decodebytes,decodestring,b32decode,b16decode}",
        "binascii.{unhexlify,a2b_base64}",
        bytes.fromhex,
        codecs.decode,
        html.unescape,
        ast.literal_eval,
        "urllib.parse.{unquote,unquote_plus,unquote_to_bytes,parse_qs,parse_qsl,url2pathname}",
        urllib.request.url2pathname,
      ]
    from: 0
    as: decoded
  - { symbol: "urllib.parse.{urlparse,urlsplit,urlunparse,urlunsplit,urldefrag}", from: 0 }
  - { symbol: "urllib.parse.ParseResult.{hostname,netloc}", from: receiver, as: host }
  - { symbol: urllib.parse.ParseResult.path, from: receiver, as: rooted }
  - { symbol: urllib.parse.ParseResult._replace, from: [receiver, scheme, netloc] }
  - { symbol: urllib.parse.ParseResult._replace, from: [path, params, query, fragment], as: tail }
  - { symbol: urllib.parse.urljoin, from: arguments, as: [path, url] }
  - { symbol: "re.{match,search,fullmatch,findall,finditer,split}", from: 1, as: part }
  - { symbol: "re.Pattern.{match,search,fullmatch,findall,finditer,split}", from: 0, as: part }
  # Paths
  - { symbol: [os.path.join, pathlib.Path], from: arguments, as: path }
  - { symbol: ["*.{__truediv__,joinpath}", "pathlib.Path.{__truediv__,joinpath}"], as: path }
  - { symbol: "os.path.{normpath,abspath,realpath}", from: 0, as: normalised }
  - { symbol: [pathlib.Path.resolve, "*.resolve"], from: receiver, as: normalised }
  - { symbol: os.path.relpath, from: 0, as: relative }
  - { symbol: "os.path.{expanduser,expandvars,normcase}", from: 0 }
  - { symbol: "os.path.{split,splitdrive}", from: 0, as: part }
  - { symbol: "*.split", from: receiver, as: part, separator: 0 }
  - {
      symbol: "*.pop",
      from: receiver,
      as: part,
      doubtFor: path,
      when: &name { receiver: '\.(split\("/"|rsplit\("/"(, \d+)?)\)$' },
    }
  - { symbol: os.path.splitext, from: 0, as: part, extension: 1 }
  - { symbol: "os.path.{dirname,commonpath}", from: 0, as: folder }
  - { symbol: os.path.commonprefix, from: 0 }
  - {
      symbol:
        ["pathlib.Path.{absolute,expanduser,with_suffix,with_name,relative_to}", "*.{absolute,expanduser,with_suffix}"],
    }
  - { symbol: ["pathlib.Path.{parent,parents}", "*.parents"], from: receiver, as: folder }
  - { symbol: pathlib.Path.parts, from: receiver, as: part }
  # Collections
  - {
      symbol:
        [
          "{list,tuple,set,frozenset,sorted,reversed,iter,next,dict,vars}",
          "copy.{copy,deepcopy}",
          collections.OrderedDict,
          "asyncio.{gather,wait_for,run,create_task}",
          functools.partial,
          contextlib.closing,
        ],
      from: 0,
      as: same,
    }
  - { symbol: [typing.cast, filter], from: 1, as: same }
  - { symbol: [getattr, enumerate, min, max], from: 0 }
  - { symbol: [zip, itertools.chain], from: arguments }
  - { symbol: map, from: 1, to: callback, as: same }
  - { symbol: map, from: callback, as: same }
  - {
      symbol: [threading.Thread, threading.Timer, multiprocessing.Process],
      from: [args, kwargs],
      to: callback,
      as: same,
    }
  - { symbol: ["*.{submit,run_in_executor,add_task}", asyncio.to_thread], from: rest, to: callback, as: same }
  - { symbol: ["*.{submit,run_in_executor}", asyncio.to_thread], from: callback, as: same }
  - { symbol: "*.copy", from: receiver, as: same }
  - { symbol: "*.__or__", as: same }
  - { symbol: "*.{items,keys,values,iteritems,itervalues}", from: receiver }
  - { symbol: "*.update", from: [0, rest, named], to: receiver, as: same }
  # Unless it is called, it is a field.
  - { symbol: "*.title", from: receiver, when: { call: '\.title\(\)$' } }
containers:
  - { symbol: "*.{get,getlist,setdefault}", does: get }
  - { symbol: "*.{set,setdefault}", does: put }
  - { symbol: "*.{append,extend,add,insert,put}", does: add }
  - { symbol: "*.pop", does: remove, unless: *name }
sanitisers:
  - {
      symbol: "*.pop",
      classes: path,
      without: ".",
      when: { receiver: '\.(split\("\."|rsplit\("\."(, [1-9])?)\)$' },
      unless: { 0: . },
    }
  - symbol:
      - "{int,float,bool,len,abs,round,hash,id,ord,range,sum,type,print,hex}"
      - "{decimal.Decimal,uuid.UUID}"
      - "uuid.uuid{1,3,4,5}"
      - "*.{hexdigest,digest,strptime,strftime,fromisoformat,isoformat,count}"
    classes: all
  - symbol: &addresses "ipaddress.{ip_address,ip_network,IPv4Address,IPv6Address}"
    classes: [sql, xss, command, path, deserialization, code, xxe]
  - { symbol: "urllib.parse.{quote_plus,urlencode}", classes: [xss, path] }
  - { symbol: urllib.parse.quote, classes: xss }
  - { symbol: [os.path.basename, "pathlib.Path.{name,stem,suffix}"], classes: path }
replacers:
  - { symbol: "*.replace", unless: { 2: "." } }
  - { symbol: "*.replace", once: true, when: { 2: "." } }
  - { symbol: re.sub, subject: 2, pattern: 0, replacement: 1, regex: true }
  - { symbol: re.Pattern.sub, subject: 1, pattern: receiver, replacement: 0, regex: true }
  - { symbol: "*.translate" }
guards:
  - { symbol: "*.startswith", test: prefix }
  - { symbol: "*.find", test: index }
  - { symbol: "*.rfind", test: index, last: true }
  - { symbol: re.fullmatch, test: matches, subject: 1, other: 0 }
  - { symbol: re.match, test: starts, subject: 1, other: 0 }
  - { symbol: "re.{search,findall}", test: finds, subject: 1, other: 0 }
  - { symbol: [re.Pattern.fullmatch, "*.fullmatch"], test: matches, subject: 0, other: receiver }
  - { symbol: re.Pattern.match, test: starts, subject: 0, other: receiver }
  - { symbol: "re.Pattern.{search,findall}", test: finds, subject: 0, other: receiver }
  - { symbol: "*.{isalnum,isalpha,isdigit,isnumeric,isdecimal,isidentifier}", test: plain }
  - { symbol: ["{int,float}", uuid.UUID], test: plain, subject: 0, throws: true }
  - { symbol: *addresses, test: address, subject: 0, throws: true }
  - { symbol: isinstance, test: plain, subject: 0, when: { 1: "^(?:int|float|bool)$" } }
  - { symbol: os.path.isabs, test: absolute, subject: 0 }
  - { symbol: "*.is_absolute", test: absolute }
  - { symbol: "*.is_relative_to", test: inside }
  - { symbol: [pathlib.Path.relative_to, "*.relative_to"], test: inside, throws: true }
  - { symbol: [sys.exit, exit, os._exit], test: never, throws: true }
  - { symbol: "*.endswith", test: suffix }
  - { symbol: "{isinstance,hasattr,callable,any,all}", test: nothing }
# Text, collections, numbers, time, hashes and logs.
harmless:
  - exceptions
  - "{abc,argparse,array,asyncio,base64,binascii,bisect,calendar,codecs,collections,concurrent,contextlib,contextvars,copy,csv,dataclasses,datetime,decimal,difflib}"
  - "{email,enum,fnmatch,fractions,functools,gc,gettext,hashlib,heapq,hmac,html,inspect,io,ipaddress,itertools,json,locale,logging,math,mimetypes,numbers}"
  - "{operator,pprint,queue,random,re,secrets,shlex,signal,statistics,string,struct,sys,textwrap,threading,time,traceback,types,typing,typing_extensions}"
  - "{unicodedata,unittest,uuid,warnings,weakref,zlib,zoneinfo}"
  - "{all,any,bin,callable,chr,classmethod,delattr,dir,divmod,enumerate,filter,getattr,hasattr,hex,isinstance,issubclass,iter,map,max,min,next,object,ord,pow}"
  - "{print,property,range,reversed,round,setattr,slice,staticmethod,sum,super,type,vars,zip,Exception}"
  - "{arrow,attr,attrs,babel,bcrypt,click,dateutil,humanize,loguru,passlib,pendulum,pytest,pytz,sentry_sdk,slugify,structlog,tqdm,typer,django.conf}"

examples:
  - class: path
    flawed: |
      open(os.path.join("/srv", flask.request.args["name"].replace("../", "")))
    safe: |
      name = os.path.realpath(os.path.join("/srv", flask.request.args["name"]))
      if os.path.commonpath([name, "/srv"]) == "/srv":
          open(name)
  - class: command
    flawed: |
      os.system("ping %s" % flask.request.args["host"].strip())
    safe: |
      os.system("ping %s" % re.sub(r"[^\w.]", "", flask.request.args["host"]))
