version: 1
language: python
library: Django, its REST framework, Channels and Ninja
types:
  django.http.HttpRequest:
    - "django.{http.request.HttpRequest,core.handlers.wsgi.WSGIRequest,core.handlers.asgi.ASGIRequest}"
    - rest_framework.request.Request
    - django.views.View.request
  django.http.HttpResponse:
    - "django.http.response.HttpResponse{,BadRequest,NotFound,Forbidden,Gone,ServerError}"
    - "django.http.HttpResponse{BadRequest,NotFound,Forbidden,Gone,ServerError}"
    - "{django.http.StreamingHttpResponse,django.shortcuts.HttpResponse,HttpResponse}"
  django.views.View:
    - "django.views.generic.{View,TemplateView,RedirectView,ListView}"
    - "django.views.generic.{DetailView,FormView,CreateView,UpdateView,DeleteView}"
    - "django.views.generic.{base.View,base.TemplateView,base.RedirectView,list.ListView,detail.DetailView}"
    - "django.views.generic.edit.{FormView,CreateView,UpdateView,DeleteView}"
    - "django.contrib.auth.views.{Login,Logout,PasswordChange,PasswordReset,PasswordResetConfirm}View"
    - "rest_framework.{views.APIView,generics.GenericAPIView}"
    - "rest_framework.generics.{List,Create,Retrieve,Update,Destroy,ListCreate}APIView"
    - "rest_framework.generics.Retrieve{Update,Destroy,UpdateDestroy}APIView"
    - "rest_framework.viewsets.{,Generic,Model,ReadOnlyModel}ViewSet"
  django.core.files.uploadedfile.UploadedFile:
    - "{django.http.HttpRequest,untyped.Request}.{FILES,FILES.get(),FILES.getlist(),FILES.values()}"
  django.db.models.QuerySet:
    - "*.{objects,_default_manager}"
    - "django.db.models.{Model.objects,Manager,query.QuerySet}"
    - django.views.View.get_queryset()
    - "django.db.models.QuerySet.{all,filter,exclude,annotate,alias,order_by,reverse,distinct,values,values_list}()"
    - "django.db.models.QuerySet.{select_related,prefetch_related,select_for_update,extra,defer,only,using,union}()"
  dbapi.Connection: ["django.db.{connection,connections}"]
  django.core.files.storage.Storage: ["django.core.files.storage.{default_storage,FileSystemStorage,storages}"]
names:
  django.db.models.QuerySet: [queryset, qs]
perRequest: [django.http.HttpRequest, django.http.HttpRequest.session]
sources:
  - symbol:
      - "django.http.HttpRequest.{GET,POST,FILES,COOKIES,META,headers,body,path,path_info,content_type,content_params}"
      - "django.http.HttpRequest.{get_full_path,get_full_path_info,read,readline,readlines,resolver_match.kwargs}"
      - "django.http.HttpRequest.{data,query_params,stream,REQUEST}"
      - "django.views.View.{kwargs,args}"
      - "*.{cleaned_data,validated_data,initial_data}"
    trust: remote
  - symbol:
      - "django.db.models.QuerySet.{all,filter,exclude,get,first,last,latest,earliest,values,values_list,in_bulk,raw}"
      - "django.db.models.QuerySet.{order_by,annotate,distinct,select_related,prefetch_related,select_for_update}"
      - "django.db.models.QuerySet.{only,defer,iterator,get_or_create,update_or_create,aget,afirst}"
      - "{django.shortcuts,rest_framework.generics}.{get_object_or_404,get_list_or_404}"
      - "django.views.View.{get_object,object}"
      - "django.http.HttpRequest.{session,user.username,user.first_name,user.last_name,user.get_full_name}"
      - django.core.cache.cache.get
    trust: stored
  - { symbol: "django.http.HttpRequest.{path,path_info,get_full_path}", trust: remote, address: path }
  # A model's own methods read its columns as fields.
  - { symbol: "django.db.models.{Char,Text,URL,JSON,Email}Field", trust: stored, unless: { choices: . } }
entryPoints:
  # A route whose parts are all converted gives its view no text.
  - passedTo: ["django.urls.{path,re_path}", "django.conf.urls.{url,re_path}"]
    at: [1, view]
    unless: { 0: '^"([^<(]|<(int|uuid|slug):\w+>|\((\?P<\w+>)?(\\+d|\[0-9\])[+*{\d,}]*\))*"$' }
    types: [django.http.HttpRequest]
    inputs: rest
    converted: '<(int|uuid|slug):NAME>|<NAME>(\\+d|\[0-9\])'
    routeVariable: '^(\w+)'
  # Views whose routes are out of sight. Keys and loaded objects are left to the row above.
  - file: '(^|/)views?(\.py$|/)'
    named: ^(?!_|get_|is_|has_)
    parameters: ^request\b
    when:
      imports: '\b(django|rest_framework)\b'
      annotations: 'login_required|permission_required|require_|csrf_exempt|staff_member|api_view|action\('
    types: [django.http.HttpRequest]
    inputs: rest
    except: &converted '^(pk|id|\w+_(id|pk)|slug|form|obj|queryset|format|template_name)\b|:\s*(int|UUID)\b'
  - named: ^(?!_|get_|is_|has_|process_|save_|handle_)
    parameters: ^request,
    unless: { imports: '\b(flask|fastapi|starlette|aiohttp|sanic|pytest|scrapy|requests|grpc)\b' }
    uncalled: true
    inputs: rest
    except: '^(?!(slug|\w*name|\w*path|key|token|tag|code|query|lang\w*)\b)'
  - { parameters: ^request\b, when: { imports: '\b(django|rest_framework)\b' }, types: [django.http.HttpRequest] }
  - extends: django.views.View
    named: ^(get|post|put|patch|delete|head|dispatch|list|create|retrieve|update|partial_update|destroy)$
    types: [django.http.HttpRequest]
    inputs: rest
    except: *converted
  - annotated: "rest_framework.decorators.{api_view,action}"
    types: [django.http.HttpRequest]
    inputs: rest
    except: *converted
  - extends: "rest_framework.serializers.{,Model}Serializer"
    named: ^(validate(_\w+)?|create|to_internal_value)$
    inputs: [0]
  - { extends: "rest_framework.serializers.{,Model}Serializer", named: ^update$, inputs: [1] }
  - { extends: "django_filters.{,rest_framework.}FilterSet", parameters: '^(queryset|qs), \w+, \w+$', inputs: [2] }
  - { extends: django.contrib.admin.ModelAdmin, named: ^get_search_results$, inputs: [2] }
  - extends: "django.contrib.admin.{ModelAdmin,TabularInline,StackedInline}"
    parameters: '^(obj|instance)\b'
    inputs: [0]
    trust: stored
  - { annotated: django.contrib.admin.display, inputs: all, trust: stored }
  - annotated: "django.template.Library.{filter,simple_tag}"
    inputs: all
    except: '^(context|autoescape)\b'
    trust: stored
  - extends: "django_tables2.{Table,Column,tables.Table,columns.Column}"
    named: ^render(_|$)
    inputs: all
    trust: stored
  - extends: "django.forms.{,widgets.}{Widget,TextInput,Textarea,Select,HiddenInput}"
    named: ^render$
    inputs: [1]
    trust: stored
  - extends: "channels.generic.websocket.{,Async,Json,AsyncJson}WebsocketConsumer"
    named: ^receive(_json)?$
    inputs: all
  - annotated: "ninja.{NinjaAPI,Router}.{get,post,put,patch,delete,api_operation}"
    types: [django.http.HttpRequest]
    inputs: rest
    except: ':\s*(int|float|bool|UUID)\b'
  - { named: ^get_context_data$, classNamed: ., returns: context, template: receiver.template_name }
  - { annotated: django.template.Library.inclusion_tag, returns: context }
  - { annotated: "annoying.decorators.render_to", returns: context }
  - { file: '(^|/)context_processors\.py$', parameters: ^request$, returns: context }
  - { named: ^get_(success|redirect)_url$, classNamed: ., returns: redirect }
  - annotated: &registers "django.template.Library.{filter,simple_tag,inclusion_tag}"
    unless: { annotations: "takes_context: true" }
    helper: true
  - { passedTo: *registers, helper: true }
sinks:
  - symbol: django.http.HttpResponse
    class: xss
    at: [0, content, streaming_content]
    unless: { 1: &other '^(?!$|null$|"(text/html|image/svg|application/xhtml))', content_type: *other }
  - { symbol: django.http.HttpResponse.write, class: xss, unless: { receiver: 'content_type: (?!"text/html)' } }
  - symbol:
      - "django.utils.safestring.{mark_safe,SafeString,SafeText}"
      - "django.utils.html.{mark_safe,format_html}"
      - mark_safe
      - format_html
    raw: true
    class: xss
  - { symbol: django.utils.html.format_html_join, class: xss, at: [0, 1] }
  - { symbol: "django.template.{Template,Engine.from_string,engines.from_string}", class: code, formerly: xss }
  - { symbol: django.db.models.QuerySet.raw, class: sql, at: [0, raw_query] }
  - { symbol: "*.raw", class: sql, needsText: true }
  - { symbol: [django.db.models.QuerySet.extra, "*.extra"], class: sql, at: [0, 1, select, where, tables, order_by] }
  - { symbol: ["django.db.models.expressions.RawSQL", RawSQL], class: sql, at: [0, sql] }
  - { symbol: "django.db.models.{,expressions.}{Func,Aggregate}", class: sql, at: [function, template, arg_joiner] }
  - { symbol: django.views.static.serve, class: path, at: [2, document_root] }
  - { symbol: django.core.files.storage.FileSystemStorage, class: path, at: [0, location] }
  # A storage keeps names under its root, but not under the folder that they were joined to.
  - { symbol: "django.core.files.storage.Storage.{open,delete,listdir}", class: path, review: true }
  - { symbol: FileResponse, class: path }
  - symbol: ["{django.{http,http.response,shortcuts}.,}HttpResponse{,Permanent}Redirect", django.shortcuts.redirect]
    class: redirect
    at: [0, to, redirect_to]
  - { symbol: django.http.HttpResponse.Location, class: redirect, at: value }
propagators:
  - { symbol: "django.utils.encoding.{force,smart}_{str,text,bytes}", from: 0 }
  - symbol: ["django.utils.http.{urlsafe_base64_decode,urlunquote,urlunquote_plus}", django.http.QueryDict]
    from: 0
    as: decoded
  - { symbol: "django.utils.html.{strip_tags,linebreaks,urlize}", from: 0, unless: { autoescape: "true" } }
  - symbol: "django.utils.translation.{gettext,gettext_lazy,ugettext,ugettext_lazy,ngettext}"
    from: [0, 1]
    as: same
  - { symbol: ["django.utils.text.{capfirst,Truncator}", "django.utils.text.Truncator.{chars,words}"] }
  - { symbol: "django.core.files.{File,base.File,base.ContentFile}", from: 0 }
  - { symbol: "django.core.files.uploadedfile.UploadedFile.{read,chunks,open}", from: receiver }
  - { symbol: "django.http.HttpRequest.{GET,POST,data,query_params}.{dict,lists}", from: receiver, as: same }
  - { symbol: django.utils._os.safe_join, from: 0 }
  - symbol:
      - "django.contrib.auth.decorators.{login_required,permission_required()}"
      - "django.views.decorators.{csrf.csrf_exempt,cache.never_cache,http.require_POST,http.require_GET}"
      - "asgiref.sync.{sync_to_async,async_to_sync}"
    from: 0
    as: same
  - { symbol: "django.template.{Context,context.Context}", from: 0, as: same }
  - { symbol: django.template.RequestContext, from: 1, as: same }
  - { symbol: [django.shortcuts.resolve_url, django.utils.encoding.iri_to_uri], from: 0 }
sanitisers:
  - symbol:
      - "django.utils.html.{escapejs,json_script}"
      - django.template.defaultfilters.escapejs
      - "django.shortcuts.{render,redirect,render_to_response}"
      - "django.http.{JsonResponse,HttpResponseRedirect,HttpResponsePermanentRedirect,FileResponse}"
      - "django.template.{loader.render_to_string,loader.get_template().render}"
      - "django.template.{Template.render,response.TemplateResponse}"
      - "django.{urls.reverse,urls.reverse_lazy,shortcuts.reverse,forms.utils.flatatt,templatetags.static.static}"
      - "django.utils.http.{urlencode,urlquote}"
      - rest_framework.response.Response
      - "*.get_absolute_url"
    classes: [xss]
  - symbol:
      - "django.{utils.text.slugify,template.defaultfilters.slugify,utils.text.get_valid_filename}"
      - "django.utils.dateparse.{parse_date,parse_datetime,parse_time,parse_duration}"
      - "django.db.models.QuerySet.{count,exists,update,delete,get().pk,get().id}"
      - django.contrib.auth.hashers.make_password
    classes: all
  - symbol:
      - "django.core.files.uploadedfile.UploadedFile.{name,temporary_file_path}"
      - "django.core.files.storage.Storage.{path,save,get_valid_name,get_available_name}"
      - django.core.files.utils.validate_file_name
    classes: [path]
  - { symbol: ["django.db.models.{Q,F,Value}", dbapi.Connection.ops.quote_name], classes: [sql] }
  - symbol: ["django.utils.html.{escape,conditional_escape}", "django.template.defaultfilters.{escape,force_escape}"]
    classes: [xss]
    html: true
  - symbol:
      ["django.{urls.reverse,urls.reverse_lazy,shortcuts.reverse,core.urlresolvers.reverse}", "*.get_absolute_url"]
    classes: [ssrf, redirect]
guards:
  - symbol: "django.core.validators.validate_{slug,integer}"
    test: plain
    subject: 0
    throws: true
  - { symbol: "django.core.validators.validate_{ipv4,ipv6,ipv46}_address", test: address, subject: 0, throws: true }
  - { symbol: &local "django.utils.http.{url_has_allowed_host_and_scheme,is_safe_url}", test: local, subject: 0 }
  - { symbol: *local, test: local, subject: url }
  # A form's or a serialiser's. One that is passed a value is some other test of it.
  - { symbol: "*.is_valid", test: nothing, unless: { 0: . } }
renders:
  - symbol:
      - "django.{shortcuts.render,template.response.TemplateResponse}"
      - "{django_jinja,coffin}.shortcuts.render"
    template: [1, template_name, template]
    context: [2, context]
  - symbol:
      - "django.shortcuts.render_to_response"
      - "django.template.{loader.render_to_string,response.SimpleTemplateResponse}"
    template: [0, template_name]
    context: [1, context, dictionary]
  - {
      symbol: "django.template.loader.{get_template,select_template}().render",
      template: receiver/0,
      context: [0, context],
    }
  - { symbol: django.views.View.render_to_response, template: receiver.template_name, context: 0 }
  - {
      symbol: rest_framework.response.Response,
      when: { template_name: . },
      template: template_name,
      context: [0, data],
    }
stores:
  - symbol: "django.db.models.QuerySet.{create,acreate,update,get_or_create,update_or_create}"
    record: [named, defaults]
  - { symbol: ["django.db.models.Model.{save,asave}", "*.{save,asave}"], unless: { 0: . }, record: receiver }
variables:
  - { symbol: "django.contrib.messages.{debug,info,success,warning,error}", as: messages, value: 1 }
  - { symbol: django.contrib.messages.add_message, as: messages, value: 2 }
examples:
  - class: sql
    flawed: |
      from django.views import View
      from .models import Part
      class Parts(View):
          def get(self, request, name):
              return Part.objects.raw(f"select * from part where name = '{name}'")
    safe: |
      from django.views import View
      from .models import Part
      class Parts(View):
          def get(self, request, name):
              return Part.objects.raw("select * from part where name = %s", [name])
  - class: sql
    flawed: |
      from django.db import connection
      from rest_framework.views import APIView
      class Parts(APIView):
          def rows(self):
              with connection.cursor() as c:
                  c.execute(self.request.data["filter"])
    safe: |
      from rest_framework.views import APIView
      class Parts(APIView):
          def rows(self):
              return Part.objects.extra(where=["name = %s"], params=[self.request.data["filter"]])
  - class: xss
    flawed: |
      from django.http import HttpResponseNotFound
      from django.urls import path
      def part(request, name):
          return HttpResponseNotFound(f"No {name}")
      urlpatterns = [path("part/<name>", part)]
    safe: |
      from django.http import HttpResponseNotFound
      from django.urls import path
      def part(request, name):
          return HttpResponseNotFound(f"No {name}")
      urlpatterns = [path("part/<int:name>", part)]
  - class: xss
    review: true
    flawed: |
      from django.contrib import admin
      from django.utils.safestring import mark_safe
      class PartAdmin(admin.ModelAdmin):
          def label(self, obj):
              return mark_safe(f"<b>{obj.name}</b>")
    safe: |
      from django.contrib import admin
      from django.utils.html import format_html
      class PartAdmin(admin.ModelAdmin):
          def label(self, obj):
              return format_html("<b>{}</b>", obj.name)
  - class: path
    flawed: |
      from django.core.files.storage import FileSystemStorage
      def upload(request):
          FileSystemStorage("/srv/" + request.POST["folder"])
    safe: |
      from django.http import HttpRequest
      def upload(request: HttpRequest):
          open("/srv/" + request.FILES["file"].name, "wb")
  - class: xss
    files: { parts/templates/parts/find.html: "<p>{{ query|safe }}</p>" }
    flawed: |
      from django.views.generic import ListView
      class Find(ListView):
          template_name = "parts/find.html"
          def get_context_data(self, **kwargs):
              context = super().get_context_data(**kwargs)
              context["query"] = self.request.GET["q"]
              return context
    safe: |
      from django.shortcuts import render
      def find(request):
          return render(request, "parts/find.html", {"query": "<hr>", "other": request.GET["q"]})
  - class: redirect
    flawed: |
      from django.shortcuts import redirect
      from django.utils.http import url_has_allowed_host_and_scheme
      def leave(request):
          return redirect(request.GET["next"])
    safe: |
      from django.shortcuts import redirect
      from django.utils.http import url_has_allowed_host_and_scheme
      def leave(request):
          if url_has_allowed_host_and_scheme(request.GET["next"], None):
              return redirect(request.GET["next"])
  - class: xss
    files: { find.html: "<p>{{ request.GET.q|bold|safe }}</p>" }
    flawed: |
      from django import template
      @template.Library().filter(name="bold")
      def embolden(text):
          return f"<b>{text}</b>"
    safe: |
      import html
      from django import template
      @template.Library().filter
      def bold(text):
          return f"<b>{html.escape(text)}</b>"
  - class: redirect
    flawed: |
      class Back:
          def get_success_url(self):
              return self.request.GET["next"]
    safe: |
      class Back:
          def get_success_url(self):
              return "/parts/?q=" + self.request.GET["q"]
  - class: ssrf
    review: true
    flawed: |
      import requests
      from django.db import models
      class Hook(models.Model):
          url = models.URLField()
          def fire(self):
              requests.post(self.url)
    safe: |
      import requests
      from django.db import models
      class Hook(models.Model):
          url = models.URLField()
          def fire(self):
              requests.post("https://example.org/", json={"url": self.url})
