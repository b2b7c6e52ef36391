version: 1
language: php
library: Symfony's controllers and HttpFoundation, with Silex and Symfony 1
types:
  Symfony.Component.HttpFoundation.Request:
    - "Symfony.Component.HttpFoundation.Request.{createFromGlobals,duplicate}()"
    - "*.{getCurrentRequest,getMainRequest,getMasterRequest}()"
    - "Symfony.Component.HttpKernel.Event.{Request,Response,Controller,Exception,View,GetResponse}Event.getRequest()"
    - "Symfony.Controller.getRequest()"
  Symfony.InputBag:
    - "{Symfony.Component.HttpFoundation,Illuminate.Http}.Request.{query,request,cookies,headers,getPayload()}"
    - Symfony.Component.HttpFoundation.Request.attributes
  Symfony.Component.HttpFoundation.File.UploadedFile: [Symfony.Component.HttpFoundation.Request.files.get()]
  Symfony.Controller:
    - "Symfony.Bundle.FrameworkBundle.Controller.{AbstractController,Controller}"
    - "FOS.RestBundle.Controller.{AbstractFOSRestController,FOSRestController}"
    - "{Pimcore.Controller.FrontendController,Sonata.AdminBundle.Controller.CRUDController}"
  Symfony.Component.Form.FormInterface:
    - "Symfony.Component.Form.{Form,FormInterface.get(),FormInterface.handleRequest()}"
    - Symfony.Controller.createForm()
    - "*.getForm()"
  sfWebRequest: [sfRequest, "{sfActions,sfAction,sfComponents,sfContext.getInstance()}.getRequest()"]
names:
  sfWebRequest: [$sf_request]
sources:
  - symbol:
      - "Symfony.Component.HttpFoundation.Request.{get,getContent,toArray,getQueryString,getRequestUri,getPathInfo,getUri}"
      - "Symfony.InputBag.{get,all,getString,keys,getIterator,filter}"
      - "Symfony.Component.Form.FormInterface.{getData,getViewData,getExtraData}"
      - "sfWebRequest.{getParameter,getGetParameter,getPostParameter,getGetParameters,getPostParameters,getCookie}"
      - "sfWebRequest.{getHttpHeader,getReferer,getContent,getPathInfo,getUri}"
      - "{sfActions,sfAction,sfComponents}.getRequestParameter"
    trust: remote
    # The router's own attributes begin with an underscore.
    unless: { 0: '^"_(route|controller|locale|format)"' }
  - symbol: Symfony.Component.HttpFoundation.Request.server.get
    trust: remote
    when: { 0: '^"(HTTP_|QUERY|REQUEST_URI|PHP_SELF|PATH_INFO)' }
  - { symbol: "Symfony.Component.HttpFoundation.File.UploadedFile.getClient{OriginalPath,MimeType}", trust: remote }
  - { symbol: "*.getClientOriginal{Name,Extension}", trust: remote, listing: true }
  - { symbol: Symfony.Controller.getUser, trust: stored }
entryPoints:
  - annotated: "Symfony.Component.Routing.{Annotation,Attribute}.Route"
    inputs: all
    except: &typed '^(?!\??(string|mixed) |\$)'
    converted: &digits '\{NAME<\\+d\+>\}|NAME: "(\\+d|\[0-9\])\+"'
  # Routes that are set in comments or in YAML are out of sight.
  - { extends: Symfony.Controller, named: Action$, uncalled: true, inputs: all, except: *typed, converted: *digits }
  - parameterAnnotated: "Symfony.Component.HttpKernel.Attribute.Map{QueryParameter,QueryString,RequestPayload}"
    except: '\] \??(int|float|bool) '
  - passedTo: "Silex.{Application,ControllerCollection}.{get,post,put,patch,delete,match}"
    inputs: all
    except: *typed
    returns: xss
    needsText: true
  - annotated: "{Sensio.Bundle.FrameworkExtraBundle.Configuration,Symfony.Bridge.Twig.Attribute}.Template"
    returns: context
  - { extends: [sfActions, sfAction], named: ^execute, types: [sfWebRequest] }
renders:
  - symbol:
      - "Symfony.Controller.{render,renderView,renderForm,stream}"
      - "Symfony.Component.Templating.{EngineInterface,PhpEngine}.render"
    template: 0
    context: 1
sinks:
  - symbol: Symfony.Component.HttpFoundation.Response
    class: xss
    at: [0, content]
    unless:
      {
        2: &other 'content-type: "(?!text/html|image/svg)',
        headers: *other,
        result: 'set\("content-type", "(?!text/html)',
      }
  - { symbol: Symfony.Component.HttpFoundation.Response.setContent, class: xss, needsText: true }
  - { symbol: "{sfActions,sfAction}.renderText", class: xss }
  - symbol:
      - "Symfony.Component.HttpFoundation.RedirectResponse{,.create,.setTargetUrl}"
      - "{Symfony.Controller,Silex.Application,sfActions,sfAction}.redirect"
    class: redirect
  - symbol:
      - "Symfony.Component.HttpFoundation.{BinaryFileResponse,BinaryFileResponse.create,File.UploadedFile.move}"
      - "{Symfony.Controller.file,Silex.Application.sendFile}"
    class: path
  - {
      symbol: [Symfony.Controller.json, Symfony.Component.HttpFoundation.JsonResponse],
      class: xss,
      name: this markup in JSON,
      needsText: true,
      review: true,
      raw: true,
    }
propagators:
  - { symbol: "Symfony.{Contracts,Component}.Translation.TranslatorInterface.trans", from: [0, 1] }
sanitisers:
  - symbol:
      - "Symfony.Component.HttpFoundation.Request.files.{get,all}"
      - "Symfony.InputBag.{getInt,getBoolean,getDigits,getAlpha,getAlnum,getEnum,has,count}"
      - "Symfony.Component.HttpFoundation.Request.{getMethod,isMethod,getLocale,getScheme,getHost,getPort,getClientIp}"
      - "Symfony.Component.HttpFoundation.Request.{getSchemeAndHttpHost,getBasePath,getBaseUrl,isXmlHttpRequest}"
      - "Symfony.Component.HttpFoundation.File.UploadedFile.{guessExtension,getMimeType,getSize,isValid}"
      - "Symfony.Component.HttpFoundation.File.UploadedFile.{getPathname,getRealPath,getFilename}"
      - "Symfony.Component.String.Slugger.{SluggerInterface,AsciiSlugger}.slug"
    classes: all
  - symbol:
      - "{Symfony.Controller.generateUrl,Symfony.Controller.redirectToRoute}"
      - "Symfony.Component.Routing.{RouterInterface,Router,Generator.UrlGeneratorInterface}.generate"
    classes: [xss, redirect, ssrf]
  - symbol:
      - "Symfony.Controller.{render,renderView,renderForm,json}"
      - Symfony.Component.HttpFoundation.JsonResponse
      - "Symfony.Component.HtmlSanitizer.HtmlSanitizer{,Interface}.{sanitize,sanitizeFor}"
    classes: [xss]
guards:
  - { symbol: "Symfony.Component.Form.FormInterface.{isSubmitted,isValid}", test: nothing }
  - { symbol: "Symfony.Controller.{isCsrfTokenValid,isGranted}", test: nothing }
examples:
  - class: xss
    flawed: |
      <?php use Symfony\Component\HttpFoundation\Response;
      use Symfony\Component\Routing\Attribute\Route;
      class Parts {
        #[Route('/part/{name}')]
        public function show(string $name) { return new Response("No $name"); }
      }
    safe: |
      <?php use Symfony\Component\HttpFoundation\Response;
      use Symfony\Component\Routing\Attribute\Route;
      class Parts {
        #[Route('/part/{name}', requirements: ['name' => '\d+'])]
        public function show(string $name) { return new Response("No $name"); }
      }
  - class: redirect
    flawed: |
      <?php use Symfony\Component\HttpFoundation\{Request, RedirectResponse};
      function leave(Request $request) { return new RedirectResponse($request->query->get('next')); }
    safe: |
      <?php use Symfony\Component\HttpFoundation\{Request, RedirectResponse};
      function leave(Request $request) { return new RedirectResponse('/parts/' . $request->query->get('next')); }
  - class: path
    flawed: |
      <?php class Manuals extends \Symfony\Bundle\FrameworkBundle\Controller\AbstractController {
        public function showAction($name) { return $this->file("/srv/manuals/$name"); }
      }
    safe: |
      <?php class Manuals extends \Symfony\Bundle\FrameworkBundle\Controller\AbstractController {
        public function showAction(int $name) { return $this->file("/srv/manuals/$name"); }
      }
