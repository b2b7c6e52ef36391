version: 1
language: php
library: Slim, Mezzio and the PSR-7 messages that they share
types:
  Psr.Http.Message.ServerRequestInterface:
    - "{Slim.Http.Request,Slim.Http.ServerRequest,Slim.Psr7.Request}"
    - "{Laminas.Diactoros,Zend.Diactoros,GuzzleHttp.Psr7,Nyholm.Psr7,TYPO3.CMS.Core.Http}.ServerRequest"
    - "{Laminas.Diactoros.ServerRequestFactory,GuzzleHttp.Psr7.ServerRequest}.fromGlobals()"
  Psr.Http.Message.ResponseInterface:
    - "{Slim.Http,Slim.Psr7,Laminas.Diactoros,Zend.Diactoros,Nyholm.Psr7,TYPO3.CMS.Core.Http}.Response"
    - "Psr.Http.Message.ResponseInterface.{withStatus,withHeader,withAddedHeader}()"
    - Psr.Http.Message.ResponseFactoryInterface.createResponse()
  Slim.App:
    - "Slim.{Factory.AppFactory.create(),Routing.RouteCollectorProxy,Interfaces.RouteCollectorProxyInterface}"
    - Mezzio.Application
  Slim.Slim: [Slim.Slim.getInstance()]
sources:
  - symbol:
      - "Psr.Http.Message.ServerRequestInterface.get{QueryParams,ParsedBody,CookieParams,Body,RequestTarget}"
      - "Psr.Http.Message.ServerRequestInterface.get{Header,Headers,HeaderLine,Uri().getQuery}"
      - "Psr.Http.Message.ServerRequestInterface.get{Param,Params,QueryParam,ParsedBodyParam,CookieParam}"
      - "{Psr.Http.Message.UploadedFileInterface,Psr.Http.Message.ServerRequestInterface.getUploadedFiles()}.getClientMediaType"
      - Psr.Http.Message.UploadedFileInterface.getStream
      - "Slim.Routing.RouteContext.fromRequest().getRoute().{getArgument,getArguments}"
      - "Slim.Slim.{request,request()}.{get,post,put,params,getBody}"
      - "*.getClientFilename"
    trust: remote
    unless: { type.receiver: &response ResponseInterface }
  # A decorator that both kinds of message share may be holding either.
  - symbol: "Psr.Http.Message.ServerRequestInterface.get{Body,Header,Headers,HeaderLine}"
    trust: remote
    when: { type.receiver: *response }
    guessed: true
entryPoints:
  - passedTo: &routes "Slim.App.{get,post,put,patch,delete,options,any,map}"
    types: [Psr.Http.Message.ServerRequestInterface, Psr.Http.Message.ResponseInterface]
    inputs: [2]
  - { passedTo: "Slim.Slim.{get,post,put,patch,delete,map}", inputs: all }
  - parameters: '^(\S+ )?\$req(uest)?, (\S+ )?\$res(ponse)?, (array )?\$args$'
    types: [Psr.Http.Message.ServerRequestInterface, Psr.Http.Message.ResponseInterface]
    inputs: [2]
renders:
  - { symbol: "Slim.Views.{Twig,Twig.fromRequest(),PhpRenderer}.render", template: 1, context: 2 }
  - symbol: ["Slim.Views.{Twig,PhpRenderer}.fetch", Slim.Slim.render, Mezzio.Template.TemplateRendererInterface.render]
    template: 0
    context: 1
sinks:
  # What is written is as often JSON as a page.
  - { symbol: "Psr.Http.Message.ResponseInterface.{write,getBody().write}", class: xss, needsText: true }
  - { symbol: "{Laminas.Diactoros.Response,Zend.Diactoros.Response,TYPO3.CMS.Core.Http}.HtmlResponse", class: xss }
  - symbol: "Psr.Http.Message.ResponseInterface.{withHeader,withAddedHeader}"
    class: redirect
    at: 1
    when: { 0: '^"location"$' }
  - symbol:
      - "{Psr.Http.Message.ResponseInterface.withRedirect,Slim.Slim.redirect}"
      - "{Laminas.Diactoros.Response,Zend.Diactoros.Response,TYPO3.CMS.Core.Http}.RedirectResponse"
    class: redirect
  - symbol:
      - "{Psr.Http.Message.UploadedFileInterface,Psr.Http.Message.ServerRequestInterface.getUploadedFiles()}.moveTo"
      - "Psr.Http.Message.{StreamFactoryInterface.createStreamFromFile,ResponseInterface.withFile}"
    class: path
  - { symbol: Psr.Http.Message.RequestFactoryInterface.createRequest, class: ssrf, at: 1 }
  - { symbol: "{GuzzleHttp,Nyholm}.Psr7.Response", class: redirect, at: 1.Location }
  - { symbol: [Nyholm.Psr7.Request, "{Laminas,Zend}.Diactoros.Request"], class: ssrf, at: [0, 1] }
propagators:
  - { symbol: "Psr.Http.Message.ServerRequestInterface.getBody().{getContents,read,__toString}", from: receiver }
examples:
  - class: deserialization
    flawed: <?php function restore(Psr\Http\Message\UploadedFileInterface $file) { unserialize($file->getStream()); }
    safe: <?php function restore(Psr\Http\Message\UploadedFileInterface $file) { json_decode($file->getStream()); }
  - class: xss
    flawed: |
      <?php $app = \Slim\Factory\AppFactory::create();
      $app->get('/part/{name}', function ($in, $out, $parts) { $out->getBody()->write("<b>{$parts['name']}</b>"); });
    safe: |
      <?php $app = \Slim\Factory\AppFactory::create();
      $app->get('/part/{name}', function ($in, $out, $parts) { $out->getBody()->write(json_encode($parts)); });
  - class: redirect
    flawed: |
      <?php use Psr\Http\Message\{ResponseInterface, ServerRequestInterface};
      function leave(ServerRequestInterface $in, ResponseInterface $out) {
        return $out->withStatus(302)->withHeader('Location', $in->getQueryParams()['next']);
      }
    safe: |
      <?php use Psr\Http\Message\{ResponseInterface, ServerRequestInterface};
      function leave(ServerRequestInterface $in, ResponseInterface $out) {
        return $out->withStatus(302)->withHeader('X-Next', $in->getQueryParams()['next']);
      }
