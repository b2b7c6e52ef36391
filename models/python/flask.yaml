version: 1
language: python
library: Flask, Quart, Werkzeug and Flask's extensions
types:
  flask: [quart]
  flask.Flask: [quart.Quart, flask.app.Flask, "flask.{Blueprint,current_app}", flask.blueprints.Blueprint]
  flask.Request:
    - "flask.{request,globals.request,wrappers.Request}"
    - "quart.{request,websocket}"
    - "werkzeug.{Request,wrappers.Request,wrappers.request.Request}"
    - connexion.request
  flask.Response: ["werkzeug.{Response,wrappers.Response}", flask.wrappers.Response, flask.Flask.response_class]
  werkzeug.datastructures.MultiDict: ["flask.Request.{args,form,values,cookies,headers}"]
  werkzeug.datastructures.FileStorage: ["{flask,untyped}.Request.{files,files.get(),files.getlist(),files.values()}"]
  flask_restful: [flask_restx, flask_restplus]
  flask_restful.reqparse.RequestParser:
    - flask_restful.reqparse.RequestParser.copy()
    - "flask_restx.{Api,Namespace}.parser()"
perRequest: [flask.g, flask.session, flask.Request]
sources:
  # Under a route without variables, the path is that route.
  - symbol: flask.Request.path
    trust: remote
    unless: { annotations: '^(?![^]*<)[^]*\.(route|get|post)\("' }
    address: whole
  # Werkzeug leaves a path one leading slash, so it is as safe as the whole address.
  - { symbol: "flask.Request.{url,base_url}", trust: remote, address: whole, encoded: true }
  - { symbol: flask.Request.full_path, trust: remote, address: whole }
  - symbol:
      - "flask.Request.{args,form,values,files,cookies,headers,json,data,stream,input_stream,body,view_args,environ}"
      - "flask.Request.{full_path,url,base_url,query_string,referrer,origin,user_agent,authorization}"
      - "flask.Request.{content_type,mimetype,mimetype_params,access_route,accept_languages}"
      - "flask.Request.{get_json,get_data,receive,receive_json}"
      - "{flask_restful,flask_restx,flask_restplus}.reqparse.RequestParser.parse_args"
      - "flask_restx.{Api,Namespace}.payload"
      - webargs.flaskparser.parser.parse
    trust: remote
  - { symbol: flask.session, trust: stored }
entryPoints:
  - annotated: ["flask.Flask.{route,get,post,put,patch,delete,websocket}", flask_appbuilder.expose, flask_admin.expose]
    inputs: all
    converted: '<(int|float|uuid|any)\b[^:>]*:NAME>'
    returns: xss
  - annotated: "*.{route,get,post,put,patch,delete}"
    when: { imports: '\b(flask|quart)', annotations: '\.(route|get|post|put|patch|delete)\("[/"]' }
    inputs: all
    converted: '<(int|float|uuid|any)\b[^:>]*:NAME>'
    returns: xss
  - { passedTo: "*.add_url_rule", at: [2, view_func], inputs: all, returns: xss }
  - { annotated: "flask.Flask.{errorhandler,app_errorhandler,before_request}", returns: xss }
  - { annotated: "flask.Flask.{template_filter,app_template_filter,template_global}", inputs: all, trust: stored }
  - extends: "flask.views.{View,MethodView}"
    named: ^(get|post|put|patch|delete|dispatch_request)$
    inputs: all
    returns: xss
  - extends: "{flask_restful,flask_restx,flask_restplus}.Resource"
    named: ^(get|post|put|patch|delete)$
    inputs: all
    converted: '<(int|float|uuid|any)\b[^:>]*:NAME>'
  - { annotated: "webargs.flaskparser.{use_args,use_kwargs}", inputs: all }
  - { annotated: "flask_socketio.SocketIO.{on,event}", inputs: all }
  - { extends: flask_socketio.Namespace, named: ^on_, inputs: all }
  - { passedTo: "flask.Flask.{route,get,post,put,patch,delete}()", inputs: all, returns: xss }
  - { annotated: "flask.Flask.{context_processor,app_context_processor}", returns: context }
  - annotated: "flask.Flask.{,app_}template_{filter,global}"
    unless: { annotations: 'pass_\w+|(context|environment)filter' }
    helper: true
  - { passedTo: "flask.Flask.add_{,app_}template_{filter,global}", helper: true }
sinks:
  - symbol: [flask.make_response, flask.Flask.make_response, make_response]
    class: xss
    unless: { 0: '^[{\[]', call: 'content-type"?: "(?!text/html)' }
  - symbol: [flask.Response, Response]
    class: xss
    at: [0, response]
    unless:
      0: '^[{\[]'
      mimetype: &other '^(?!$|null$|"(text/html|image/svg|application/xhtml))'
      content_type: *other
      call: 'content-type"?: "(?!text/html)'
  - symbol: [flask.render_template_string, flask.stream_template_string, render_template_string]
    class: code
    formerly: xss
    at: [0, source]
  - symbol: [flask.send_file, "{flask.helpers,werkzeug.utils}.send_file", send_file]
    class: path
    at: [0, path_or_file, filename_or_fp]
    unless: { 0: "BytesIO|StringIO" }
  - symbol: [flask.send_from_directory, "{flask.helpers,werkzeug.utils}.send_from_directory", send_from_directory]
    class: path
    at: [0, directory]
  - { symbol: werkzeug.datastructures.FileStorage.save, class: path, at: [0, dst] }
  - { symbol: "*.save", class: path, when: { 0: '^"|\bjoin\(|Path\(' } }
  - { symbol: "flask.Flask.{open_resource,open_instance_resource}", class: path }
  - { symbol: [flask.redirect, "werkzeug.utils.redirect", redirect], class: redirect, at: [0, location] }
propagators:
  - symbol: werkzeug.datastructures.MultiDict.get
    from: [receiver, 1, default]
    unless: { type: &number '\b(int|float|bool|UUID)$' }
  - { symbol: "werkzeug.datastructures.FileStorage.{read,readline,readlines}", from: receiver }
  - { symbol: [flask.json.loads, flask.json.load, flask.json.dumps, flask.stream_with_context], from: 0 }
  - { symbol: "werkzeug.urls.{url_unquote,url_unquote_plus,url_decode}", from: 0, as: decoded }
  - symbol: [werkzeug.http.parse_options_header, werkzeug.http.parse_cookie, werkzeug.urls.url_parse]
    from: 0
    as: part
  - { symbol: "flask_babel.{gettext,lazy_gettext,_}", from: arguments, as: joined }
  # The folder is trusted, and only what is joined to it is checked.
  - { symbol: ["werkzeug.{utils,security}.safe_join", "flask.{safe_join,helpers.safe_join}", safe_join], from: 0 }
sanitisers:
  - { symbol: werkzeug.datastructures.MultiDict.get, classes: all, when: { type: *number } }
  - { symbol: ["werkzeug.{utils.secure_filename,secure_filename}", secure_filename], classes: all }
  - symbol:
      - "flask.{jsonify,json.jsonify,redirect,url_for,render_template,stream_template,json.htmlsafe_dumps}"
      - "{jsonify,redirect,url_for,render_template}"
      - werkzeug.utils.redirect
      - flask.Flask.send_static_file
    classes: [xss]
  - { symbol: "werkzeug.security.{generate_password_hash,check_password_hash}", classes: all }
  - { symbol: [flask.url_for, url_for], classes: [ssrf, redirect] }
guards:
  - symbol: [flask.abort, werkzeug.exceptions.abort, "{flask_restful,flask_restx,flask_smorest}.abort", abort]
    test: never
    throws: true
  - { symbol: "flask_restx.{Api,Namespace}.abort", test: never, throws: true }
renders:
  - symbol: &render ["flask.{render_template,stream_template}", flask.templating.render_template, render_template]
    template: [0, template_name_or_list]
    context: named
    unless: { 0: &unescaped '\.(j2|jinja2?|tpl|tmpl)"$' }
  # Flask escapes only the files that are named as HTML, XML or SVG.
  - { symbol: *render, context: named, when: { 0: *unescaped }, escapes: none }
  - { symbol: ["flask_admin.{BaseView,AdminIndexView}.render", "*.render_template"], context: named }
escaping:
  - { symbol: flask.Flask.jinja_env.autoescape, when: { value: ^false$ }, engines: jinja, escapes: none }
variables:
  - { symbol: flask.flash, as: get_flashed_messages, value: 0 }
examples:
  - class: xss
    flawed: |
      from flask import Flask
      app = Flask(__name__)
      @app.route("/hello/<name>")
      def hello(name):
          return f"<p>{name}</p>"
    safe: |
      from flask import Flask, jsonify, request
      app = Flask(__name__)
      @app.route("/hello/<name>/<int:page>")
      def hello(name, page):
          if page > 1:
              return f"<p>{page} of {request.args.get('n', type=int)}</p>"
          return jsonify(name=name) if page else {"name": name}
  - class: xss
    flawed: |
      from quart import Response, request
      def hello():
          return Response(request.args.get("name"))
    safe: |
      from quart import Response, request
      def hello():
          return Response(request.args.get("name"), mimetype="text/plain")
  - class: path
    flawed: |
      from flask import request
      def upload():
          sent = request.files["file"]
          sent.save("/srv/" + sent.filename)
    safe: |
      from flask import request
      from werkzeug.utils import secure_filename
      def upload():
          sent = request.files["file"]
          sent.save("/srv/" + secure_filename(sent.filename))
  - class: path
    flawed: |
      import flask, flask_restful
      class Manual(flask_restful.Resource):
          def get(self, name):
              return flask.send_file("/srv/" + name)
    safe: |
      import flask, flask_restful
      class Manual(flask_restful.Resource):
          def get(self, name):
              if not name.isalnum():
                  flask.abort(404)
              return flask.send_file("/srv/" + name)
  - class: command
    flawed: |
      import os
      from flask import Flask
      def ping(host):
          os.system("ping " + host)
      Flask("a").route("/ping/<host>")(ping)
    safe: |
      import os
      from flask import Flask
      def ping(host):
          os.system("ping localhost")
      Flask("a").route("/ping/<host>")(ping)
  - class: xss
    files: { templates/hello.html: "<p>{{ name }} {{ note|safe }}</p>" }
    flawed: flask.render_template("hello.html", name="you", note=flask.request.args["note"])
    safe: flask.render_template("hello.html", name=flask.request.args["name"], note="<hr>")
  - class: xss
    files: { templates/hello.j2: "<p>{{ name }}</p>", templates/hello.html: "<p>{{ name }}</p>" }
    flawed: flask.render_template("hello.j2", name=flask.request.args["name"])
    safe: flask.render_template("hello.html", name=flask.request.args["name"])
  - class: redirect
    flawed: |
      from flask import redirect, request, url_for
      redirect(request.args.get("next") or url_for("home"))
    safe: |
      from flask import redirect, request, url_for
      redirect(url_for("login", next=request.args["next"]))
      redirect(request.url)
  - class: code
    flawed: |
      from flask import render_template_string, request
      render_template_string("<p>" + request.args["name"])
    safe: |
      from flask import render_template_string, request
      render_template_string("<p>{{ name }}", name=request.args["name"])
  - class: xss
    files:
      { templates/home.html: "{% for note in get_flashed_messages() %}<script>show({{ note }})</script>{% endfor %}" }
    review: true
    flawed: flask.flash("No " + flask.request.args["name"])
    safe: flask.flash("No such name")
  - class: xss
    files: { templates/hello.html: "<p>{{ note|safe }}</p>" }
    flawed: |
      def hello():
          note = flask.request.args["note"]
          return flask.render_template("hello.html", **locals())
    safe: |
      def hello():
          name, note = flask.request.args["name"], "<hr>"
          return flask.render_template("hello.html", **locals())
