version: 1
language: python
library: pickle and its kin, YAML, and evaluated code
types:
  xml.Element: ["{xml.etree.ElementTree,defusedxml.ElementTree,lxml.etree}.{fromstring,parse,XML}()"]
sinks:
  - symbol:
      - "{pickle,cPickle,_pickle,pickle5,dill,cloudpickle,marshal,six.moves.cPickle}.{load,loads}"
      - "{pickle,cPickle,_pickle,dill}.Unpickler"
      - "jsonpickle.{decode,loads,unpickler.decode}"
      - "yaml.{unsafe_load,unsafe_load_all}"
    class: deserialization
    at: [0, file, data, stream]
    raw: true
  - symbol: ["yaml.{load,load_all}", "ruamel.yaml.{load,load_all}"]
    class: deserialization
    at: [0, stream]
    unless: { 1: &safe "Safe|Base|RoundTrip|Full", Loader: *safe }
  # FullLoader ran code until PyYAML 5.4.
  - { symbol: "yaml.{load,load_all}", class: deserialization, review: true, when: { call: FullLoader } }
  - { symbol: "yaml.{full_load,full_load_all}", class: deserialization, review: true }
  - { symbol: "ruamel.yaml.YAML.{load,load_all}", class: deserialization, when: { receiver: '"unsafe"' } }
  - { symbol: shelve.open, class: deserialization, at: [0, filename] }
  - { symbol: [eval, exec, execfile, "builtins.{eval,exec}"], class: code, formerly: deserialization, raw: true }
  - symbol:
      - "code.Interactive{Interpreter,Console}.{runsource,runcode,push}"
      - "{timeit.timeit,cProfile.run,js2py.eval_js,execjs.eval,execjs.compile}"
    class: code
  # Data that names its own class chooses what code runs.
  - symbol: [importlib.import_module, __import__, pydoc.locate]
    class: deserialization
    review: true
    when: { function: "deserial|unmarshal|decode|object_hook|from_(json|dict|yaml)" }
  # Importing a module runs it.
  - { symbol: [importlib.import_module, __import__, "runpy.run_{module,path}"], class: code, review: true }
  - { symbol: [asteval.Interpreter.eval, "simpleeval.{simple_eval,SimpleEval.eval}"], class: code, review: true }
propagators:
  - symbol:
      - "{yaml,ruamel.yaml}.{safe_load,safe_load_all,load,load_all,full_load,dump,safe_dump}"
      - "ruamel.yaml.YAML.{load,load_all}"
      - "{tomllib,tomli,toml,ujson,orjson,simplejson,json5,msgpack,cbor2,plistlib}.{load,loads,dumps}"
      - "{msgpack.unpackb,xmltodict.parse,compile,csv.reader,csv.DictReader}"
      - "{xml.etree.ElementTree,defusedxml.ElementTree,lxml.etree}.{fromstring,parse,XML}"
      - "{bz2,lzma}.decompress"
    from: 0
  - { symbol: "xml.Element.{find,findall,findtext,iter,xpath,getroot}", from: receiver, as: same }
  - { symbol: "ast.{parse,unparse,Expression,Module,fix_missing_locations}", from: [0, source, body] }
examples:
  - class: deserialization
    flawed: pickle.loads(request.data)
    safe: json.loads(request.data)
  - class: deserialization
    flawed: yaml.load(request.data, Loader=yaml.Loader)
    safe: yaml.load(request.data, Loader=yaml.SafeLoader)
  - class: code
    flawed: eval(request.form["sum"])
    safe: ast.literal_eval(request.form["sum"])
  - class: deserialization
    review: true
    flawed: |
      import importlib
      def decode():
          return importlib.import_module(request.json["module"])
    safe: |
      import importlib
      def decode():
          return importlib.import_module("shop.orders")
  - class: code
    review: true
    flawed: |
      import json
      from oracle import Oracle
      eval(Oracle().ask())
    safe: |
      import json
      from oracle import Oracle
      json.loads(Oracle().ask())
  - class: code
    review: true
    flawed: |
      import importlib
      from flask import request
      importlib.import_module(request.args["kind"])
    safe: |
      import importlib
      from flask import request
      importlib.import_module({"a": "shop.a"}[request.args["kind"]])
  - class: deserialization
    review: true
    flawed: |
      import pickle, acme
      session = pickle.loads(acme.Store().restore(key))
    safe: |
      import json, acme
      session = json.loads(acme.Store().restore(key))
