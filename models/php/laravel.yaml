version: 1
language: php
library: Laravel's requests, routes, responses, files and services
commonNames:
  - "{Request,Input,Route,Redirect,Response,URL,Session,Auth,File,Storage,Http,Str,Arr,Cookie,Lang,Hash}"
  - "{request,old,response,redirect,session,auth,url,route,action,asset,back,mix,trans,abort,encrypt}"
  - "{collect,optional,tap,value,head,last,str,now,today,filled,blank,base_path,app_path,array_get}"
types:
  Illuminate.Http.Request:
    - "Illuminate.Support.Facades.{Request,Input}"
    - "{Illuminate.Foundation.Http.FormRequest,Laravel.Lumen.Http.Request,Laravel.Nova.Http.Requests.NovaRequest}"
    - "{Request,Input,request()}"
    - "Illuminate.Http.Request.{capture,instance,merge,duplicate}()"
  Illuminate.Http.UploadedFile: ["Illuminate.Http.Request.{file,allFiles}()"]
  Illuminate.Routing.Router: ["{Illuminate.Support.Facades.Route,Route,Laravel.Lumen.Routing.Router}"]
  Illuminate.Routing.Redirector: ["{Illuminate.Support.Facades.Redirect,Redirect,redirect()}"]
  Illuminate.Routing.ResponseFactory:
    - "{Illuminate.Support.Facades.Response,Illuminate.Contracts.Routing.ResponseFactory,Response,response()}"
  Illuminate.Routing.UrlGenerator: ["{Illuminate.Support.Facades.URL,URL,url()}"]
  Illuminate.Session.Store: ["{Illuminate.Support.Facades.Session,Session,session(),Illuminate.Http.Request.session()}"]
  Illuminate.Auth.AuthManager: ["{Illuminate.Support.Facades.Auth,Auth,auth(),Illuminate.Auth.AuthManager.guard()}"]
  Illuminate.Filesystem.Filesystem: ["{Illuminate.Support.Facades.File,File}"]
  Illuminate.Filesystem.FilesystemAdapter:
    - "{Illuminate.Support.Facades.Storage,Storage,Illuminate.Contracts.Filesystem.Filesystem}"
    - "Illuminate.Filesystem.FilesystemAdapter.{disk,drive,cloud,build}()"
  Illuminate.Http.Client.PendingRequest:
    - "{Illuminate.Support.Facades.Http,Http,Illuminate.Http.Client.Factory}"
    - "Illuminate.Http.Client.PendingRequest.with{Headers,Header,Token,BasicAuth,Options,Body,UserAgent,Cookies}()"
    - "Illuminate.Http.Client.PendingRequest.{withoutVerifying,withoutRedirecting,withQueryParameters,sink,attach}()"
    - "Illuminate.Http.Client.PendingRequest.{timeout,connectTimeout,retry,asForm,asJson,accept,acceptJson,throw}()"
  Illuminate.Process.PendingProcess:
    - Illuminate.Support.Facades.Process
    - "Illuminate.Process.PendingProcess.{path,timeout,forever,env,input,quietly,tty}()"
  Illuminate.Support.Str: [Str]
  Illuminate.Support.Arr: [Arr]
  Illuminate.Support.Collection: ["{collect(),Illuminate.Database.Eloquent.Collection}"]
sources:
  # Any property of a request that it does not declare is one of its inputs.
  - { symbol: Illuminate.Http.Request, trust: remote, unless: { call: '^(Request|Input)\(' } }
  - symbol:
      - "Illuminate.Http.Request.{input,get,query,post,all,only,except,json,string,str,array,collect,old,validate}"
      - "Illuminate.Http.Request.{validated,safe,route,segment,segments,header,headers,cookie,bearerToken,keys}"
      - "Illuminate.Http.Request.{getContent,decodedPath,getRequestUri,getPathInfo,userAgent,toArray}"
      - "Illuminate.Http.UploadedFile.{get,getContent,getClientMimeType}"
      - Illuminate.Foundation.Validation.ValidatesRequests.validate
      - "{request,old}"
      - "{Illuminate.Support.Facades.Cookie,Cookie}.get"
      - "Illuminate.Routing.Router.{input,current().parameter,current().parameters}"
    trust: remote
  - symbol: Illuminate.Http.Request.server
    trust: remote
    when: { 0: '^"(HTTP_|QUERY|REQUEST_URI|PHP_SELF|PATH_INFO)' }
  - symbol:
      - "{Illuminate.Http.Request,Illuminate.Auth.AuthManager}.user"
      - "Illuminate.Http.Client.PendingRequest.{get,post,put,patch,delete,send}"
      - "Illuminate.Filesystem.{Filesystem,FilesystemAdapter}.get"
    trust: stored
  - symbol: "Illuminate.Filesystem.{Filesystem,FilesystemAdapter}.{files,allFiles,directories}"
    trust: stored
    listing: true
  # A view shows the message that was left with a redirect.
  - { symbol: [session, Illuminate.Session.Store.get], trust: stored, when: { 0: '^"', filePath: '\.blade\.php$' } }
perRequest: [Illuminate.Session.Store]
entryPoints:
  - passedTo: "Illuminate.Routing.Router.{get,post,put,patch,delete,options,any,match,fallback}"
    inputs: all
    except: &typed '^(?!\??(string|mixed) |\$|[\w\\]*Request )'
    returns: xss
    needsText: true
  - file: (^|/)Http/Controllers/
    classNamed: Controller$
    uncalled: true
    inputs: all
    except: *typed
    returns: xss
    needsText: true
  - { extends: Illuminate.Routing.Controller, uncalled: true, inputs: all, except: *typed }
  # A parameter of a model's type is loaded by the key in the route.
  - file: (^|/)Http/Controllers/
    classNamed: Controller$
    inputs: all
    trust: stored
    except: '^(?![A-Z]\w* \$)|(Request|Service|Repository|Factory|Manager|Interface|Contract|Action|Helper|Closure) \$'
  # The browser chooses the arguments of a Livewire component's public methods.
  - extends: Livewire.Component
    uncalled: true
    inputs: all
    except: *typed
boundFields:
  - { extends: Livewire.Component, annotated: "Livewire.Attributes.{Url,Validate,Rule,Modelable}" }
sinks:
  - symbol: [response, Illuminate.Http.Response, Illuminate.Routing.ResponseFactory.make]
    class: xss
    needsText: true
    unless: { 2: 'content-type: "(?!text/html)' }
  - symbol: [redirect, "Illuminate.Routing.Redirector.{to,away,guest,secure,intended,setIntendedUrl}"]
    class: redirect
  - { symbol: [Illuminate.Routing.ResponseFactory.redirectTo, Illuminate.Http.RedirectResponse], class: redirect }
  - { symbol: "Inertia.Inertia.location", class: redirect }
  - symbol:
      - "Illuminate.Routing.ResponseFactory.{download,file}"
      - "Illuminate.Filesystem.Filesystem.{get,put,append,prepend,replace,delete,lines,json,files,allFiles,directories}"
      - "Illuminate.Filesystem.Filesystem.{deleteDirectory,cleanDirectory,makeDirectory,getRequire,requireOnce}"
    class: path
  - { symbol: "Illuminate.Filesystem.Filesystem.{copy,move,link,copyDirectory,moveDirectory}", class: path, at: [0, 1] }
  # A disk keeps names under its root, but not under the folder that they were joined to.
  - symbol: "Illuminate.Filesystem.FilesystemAdapter.{get,put,download,response,readStream,delete,deleteDirectory,move,copy}"
    class: path
    review: true
  - { symbol: "Illuminate.Http.UploadedFile.{storeAs,storePubliclyAs}", class: path, at: [0, 1], review: true }
  - { symbol: Illuminate.Http.UploadedFile.move, class: path }
  - { symbol: "Illuminate.Http.Client.PendingRequest.{get,post,put,patch,delete,head,baseUrl}", class: ssrf }
  - { symbol: Illuminate.Http.Client.PendingRequest.send, class: ssrf, at: 1 }
  - { symbol: "Illuminate.Process.PendingProcess.{run,start,command}", class: command, unless: { 0: '^\[' } }
  - { symbol: "Illuminate.Process.PendingProcess.{run,start,command}", class: command, when: { 0: '^\[' }, argv: true }
  - { symbol: "{Illuminate.Support.Facades.Artisan,Artisan}.{call,queue}", class: command }
  - {
      symbol: [response, Illuminate.Routing.ResponseFactory.make],
      class: xss,
      unless: { 0: '^[\[{"]', 2: . },
      onlyText: true,
      review: true,
    }
  - {
      symbol: Illuminate.Routing.ResponseFactory.json,
      class: xss,
      name: this markup in JSON,
      needsText: true,
      review: true,
      raw: true,
    }
propagators:
  - { symbol: [base_path, app_path, storage_path, public_path, resource_path, config_path], from: 0 }
  - { symbol: Illuminate.Filesystem.FilesystemAdapter.path, from: 0 }
  # An address that has a host already is left as it is.
  - { symbol: &urls [url, secure_url, Illuminate.Routing.UrlGenerator.to], from: 0, unless: { 0: '^"[\w/]' } }
  - { symbol: *urls, from: 0, as: tail, when: { 0: '^"[\w/]' } }
  - { symbol: [trans, trans_choice, "{Illuminate.Support.Facades.Lang,Lang}.{get,choice}"], from: arguments }
  - symbol:
      - "Illuminate.Support.Str.{limit,words,substr,after,afterLast,before,beforeLast,between,excerpt}"
      - str_limit
    from: 0
    as: part
  - symbol:
      - "Illuminate.Support.Str.{lower,upper,title,ucfirst,lcfirst,headline,camel,snake,kebab,studly,ascii,trim,squish}"
      - "Illuminate.Support.Str.{of,plural,singular,start,finish,markdown,inlineMarkdown}"
      - "{str,title_case,snake_case,camel_case,studly_case}"
    from: 0
  - { symbol: "Illuminate.Support.Str.{replace,replaceFirst,replaceLast}", from: [1, 2] }
  - symbol:
      - "{collect,optional,tap,value,head,last,array_only,array_except}"
      - "Illuminate.Support.Arr.{only,except,wrap,first,last,flatten,where,sort}"
    from: 0
    as: same
  - { symbol: [data_get, array_get, "Illuminate.Support.Arr.{get,pull,pluck}"], from: [0, 2] }
  - symbol:
      - "Illuminate.Support.Collection.{all,toArray,values,filter,reject,where,whereIn,unique,reverse,take,slice}"
      - "Illuminate.Support.Collection.{first,last,sort,sortBy,sortByDesc,keyBy,groupBy,only,except,flatten,chunk}"
    from: receiver
    as: same
  - symbol: "Illuminate.Support.Collection.{map,flatMap,mapWithKeys,transform,each,filter}"
    from: receiver
    to: callback
    as: same
  - { symbol: "Illuminate.Support.Collection.{map,flatMap,mapWithKeys,transform}", from: callback, as: same }
  - { symbol: "Illuminate.Support.Collection.{implode,join,pluck,toJson}", from: receiver }
containers:
  - { symbol: "Illuminate.Session.Store.{get,pull}", does: get }
  - { symbol: "Illuminate.Session.Store.{put,flash,now}", does: put }
  - { symbol: Illuminate.Support.Collection.get, does: get }
  - { symbol: Illuminate.Support.Collection.put, does: put }
  - { symbol: "Illuminate.Support.Collection.{push,add,prepend}", does: add }
sanitisers:
  - symbol:
      - "Illuminate.Http.Request.{integer,float,boolean,date,enum,ip,ips,method,getMethod,isMethod,is,routeIs,secure}"
      - "Illuminate.Http.Request.{has,hasAny,hasFile,hasHeader,filled,missing,exists,ajax,wantsJson,expectsJson}"
      - "Illuminate.Http.Request.{root,host,getHost,getHttpHost,getScheme,getSchemeAndHttpHost,getLocale,session}"
      - "Illuminate.Http.Request.{file,allFiles}"
    classes: all
    # A property with the name of a method, such as `host` or `url`, is an input.
    unless: &property { call: '\.\w+$' }
  - symbol: "Illuminate.Http.Request.{url,fullUrl,fullUrlWithQuery,path}"
    classes: [xss, redirect, ssrf]
    unless: *property
  - symbol:
      - "*.{diffForHumans,toDateString,toDateTimeString,toDayDateTimeString,toIso8601String,isoFormat}"
      - "Illuminate.Http.UploadedFile.{hashName,extension,guessExtension,getMimeType,getSize,isValid}"
      - "Illuminate.Http.UploadedFile.{path,getRealPath,getPathname,getFilename,store,storePublicly}"
      - "Illuminate.Support.Str.{slug,random,uuid,ulid,length}"
      - "Illuminate.Support.Collection.{count,sum,avg,isEmpty,isNotEmpty}"
      - "{str_slug,str_random,bcrypt,encrypt,csrf_token,csrf_field,method_field,now,today}"
      - "{Illuminate.Support.Facades.Hash,Hash}.make"
      - "Illuminate.Auth.AuthManager.{id,check,guest}"
      - "Carbon.{Carbon,CarbonImmutable}.{parse,create,createFromFormat,createFromTimestamp,now}"
    classes: all
  # These make an address on the application's own host, and encode what goes into it.
  - symbol:
      - "{route,action,asset,secure_asset,mix,back,to_route}"
      - "Illuminate.Routing.UrlGenerator.{route,action,signedRoute,temporarySignedRoute,asset,current,full}"
    classes: [xss, redirect, ssrf]
  - symbol:
      - "{redirect,Illuminate.Routing.Redirector.to,Illuminate.Routing.Redirector.route,Illuminate.Routing.Redirector.back}"
      - "Illuminate.Routing.ResponseFactory.{json,download,file,streamDownload}"
    classes: [xss]
guards:
  - { symbol: [abort, dd], test: never, throws: true }
  - { symbol: [abort_unless, throw_unless], test: holds, subject: 0, throws: true }
  - { symbol: [abort_if, throw_if], test: holds, subject: 0, not: true, throws: true }
  - { symbol: [Illuminate.Support.Str.startsWith, starts_with], test: prefix, subject: 0, other: 1 }
  - { symbol: Illuminate.Support.Str.contains, test: contains, subject: 0, other: 1 }
  - { symbol: Illuminate.Support.Collection.contains, test: contains }
  - { symbol: "Illuminate.Support.Str.{isUuid,isUlid}", test: plain, subject: 0 }
  - symbol:
      - "{filled,blank}"
      - "Illuminate.Http.Request.{has,hasAny,hasFile,filled,missing,exists,ajax,isMethod,wantsJson,expectsJson}"
      - "Illuminate.Filesystem.{Filesystem,FilesystemAdapter}.{exists,missing,isFile,isDirectory}"
    test: nothing
  # The front end calls it for each input that `validate` is given rules for. These rules leave a number or a word.
  - symbol: __validated
    test: plain
    subject: 0
    throws: true
    when:
      1: '["|](?:integer|int|numeric|boolean|bool|uuid|ulid|alpha|alpha_num|alpha_dash|digits(?:_between)?:[\d,]+|in:[\w, -]+)["|]'
      imports: Illuminate
    unless: { 1: 'exclude|regex:|\barray\b' }
stores:
  - { symbol: "*.with", key: 0, values: 1, when: { receiver: '^(?:redirect|back|to_route)\(|Redirect\.' } }
  - { symbol: "Illuminate.Session.Store.{put,flash,now}", key: 0, values: 1 }
examples:
  - class: path
    file: app/Http/Controllers/ManualController.php
    flawed: |
      <?php namespace App\Http\Controllers;
      class ManualController extends Controller {
        public function show($name) { return response()->download(storage_path("manuals/$name")); }
      }
    safe: |
      <?php namespace App\Http\Controllers;
      class ManualController extends Controller {
        public function show(int $name) { return response()->download(storage_path("manuals/$name")); }
      }
  - class: xss
    flawed: |
      <?php Route::get('/part/{name}', function ($name) { return "<b>No $name</b>"; });
    safe: |
      <?php Route::get('/part/{name}', function ($name) { return response()->json(["No $name"]); });
  - class: redirect
    flawed: |
      <?php use Illuminate\Http\Request;
      function leave(Request $request) { return redirect($request->next); }
    safe: |
      <?php use Illuminate\Http\Request;
      function leave(Request $request) { return redirect(route('parts', ['from' => $request->next])); }
  - class: ssrf
    flawed: |
      <?php use Illuminate\Support\Facades\Http;
      Http::timeout(3)->get(request('feed'));
    safe: |
      <?php use Illuminate\Support\Facades\Http;
      Http::timeout(3)->get('https://feeds.example/', ['feed' => request('feed')]);
  - class: command
    flawed: |
      <?php use Illuminate\Support\Facades\Process;
      class Pinger extends \Livewire\Component {
        #[\Livewire\Attributes\Url] public $host;
        public function ping() { Process::run("ping -c1 $this->host"); }
      }
    safe: |
      <?php use Illuminate\Support\Facades\Process;
      class Pinger extends \Livewire\Component {
        #[\Livewire\Attributes\Url] public $host;
        public function ping() { Process::run(['ping', '-c1', '--', $this->host]); }
      }
