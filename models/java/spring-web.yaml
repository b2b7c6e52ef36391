version: 1
language: java
library: Spring MVC and WebFlux

types:
  javax.servlet.http.HttpServletRequest:
    - org.springframework.web.multipart.MultipartHttpServletRequest
    - org.springframework.web.util.ContentCachingRequestWrapper
    - "org.springframework.web.multipart.support.{Default,Standard}MultipartHttpServletRequest"
    - org.springframework.web.servlet.function.ServerRequest.servletRequest()
  org.springframework.web.multipart.MultipartRequest: [org.springframework.web.multipart.MultipartHttpServletRequest]
  org.springframework.web.multipart.MultipartFile:
    - org.springframework.web.multipart.commons.CommonsMultipartFile
    - "org.springframework.web.multipart.MultipartRequest.{getFile,getFiles,getFileMap,getMultiFileMap}()"
  org.springframework.web.context.request.WebRequest:
    - "org.springframework.web.context.request.{NativeWebRequest,ServletWebRequest}"
  org.springframework.http.server.reactive.ServerHttpRequest:
    - org.springframework.web.server.ServerWebExchange.getRequest()
  org.springframework.web.reactive.function.server.ServerRequest:
    - org.springframework.web.servlet.function.ServerRequest
  org.springframework.web.reactive.function.server.ServerResponse:
    - org.springframework.web.servlet.function.ServerResponse
  org.springframework.web.reactive.function.server.ServerResponse.BodyBuilder:
    - "org.springframework.web.reactive.function.server.ServerResponse.{ok,status,badRequest,accepted,created}()"
    - "org.springframework.web.reactive.function.server.ServerResponse.BodyBuilder.{contentType,header,headers}()"
  org.springframework.http.ResponseEntity.BodyBuilder:
    - "org.springframework.http.ResponseEntity.{ok,status,badRequest,accepted,created,internalServerError}()"
    - org.springframework.http.ResponseEntity.unprocessableEntity()
    - "org.springframework.http.ResponseEntity.BodyBuilder.{contentType,contentLength,header,headers,cacheControl}()"
    - "org.springframework.http.ResponseEntity.BodyBuilder.{eTag,lastModified}()"
  org.springframework.http.HttpEntity: ["org.springframework.http.{RequestEntity,ResponseEntity}"]
  org.springframework.http.HttpHeaders:
    - org.springframework.http.HttpEntity.getHeaders()
    - org.springframework.http.server.reactive.ServerHttpRequest.getHeaders()
  org.springframework.http.ContentDisposition:
    - org.springframework.http.ContentDisposition.parse()
    - org.springframework.http.HttpHeaders.getContentDisposition()
  org.springframework.web.util.UriComponentsBuilder:
    - org.springframework.web.servlet.support.ServletUriComponentsBuilder
    - "org.springframework.web.util.UriComponentsBuilder.{fromUriString,fromHttpUrl,fromUri,fromPath,path}()"
    - "org.springframework.web.util.UriComponentsBuilder.{host,pathSegment,query,queryParam,queryParams}()"
    - "org.springframework.web.util.UriComponentsBuilder.{newInstance,scheme,port,encode,replacePath,replaceQueryParam}()"
  org.springframework.web.util.UriComponents:
    - "org.springframework.web.util.UriComponentsBuilder.{build,buildAndExpand}()"
    - "org.springframework.web.util.UriComponents.{encode,expand,normalize}()"

sources:
  - symbol:
      - "org.springframework.web.multipart.MultipartFile.{getOriginalFilename,getInputStream,getBytes,getContentType}"
      - org.springframework.web.multipart.MultipartFile.getResource
      - "*.getOriginalFilename"
    trust: remote
  - { symbol: org.springframework.web.multipart.MultipartRequest.getFileNames, trust: remote }
  - symbol:
      - "org.springframework.web.context.request.WebRequest.{getParameter,getParameterValues,getParameterMap}"
      - "org.springframework.web.context.request.WebRequest.{getParameterNames,getHeader,getHeaderValues}"
      - org.springframework.web.context.request.WebRequest.getHeaderNames
    trust: remote
  - symbol: "org.springframework.web.bind.ServletRequestUtils.get{,Required}String{Parameter,Parameters}"
    trust: remote
  - symbol: "org.springframework.web.util.WebUtils.{getCookie,findParameterValue,getParametersStartingWith}"
    trust: remote
  - symbol:
      - "org.springframework.web.util.UrlPathHelper.{getLookupPathForRequest,getPathWithinApplication}"
      - "org.springframework.web.util.UrlPathHelper.{getPathWithinServletMapping,getRequestUri,getServletPath}"
      - "org.springframework.web.util.UrlPathHelper.{getOriginatingRequestUri,getOriginatingQueryString}"
    trust: remote
  - symbol:
      - "org.springframework.http.server.reactive.ServerHttpRequest.{getQueryParams,getHeaders,getCookies,getPath}"
      - "org.springframework.http.server.reactive.ServerHttpRequest.{getURI,getBody}"
    trust: remote
  - symbol:
      - "org.springframework.http.server.{ServerHttpRequest,ServletServerHttpRequest}.{getHeaders,getURI,getBody}"
      - org.springframework.http.HttpInputMessage.getBody
    trust: remote
  - { symbol: "org.springframework.web.server.ServerWebExchange.{getFormData,getMultipartData}", trust: remote }
  - symbol:
      - "org.springframework.http.codec.multipart.FilePart.{filename,content,headers}"
      - org.springframework.http.codec.multipart.FormFieldPart.value
    trust: remote
  - symbol:
      - "org.springframework.web.reactive.function.server.ServerRequest.{pathVariable,pathVariables,queryParam}"
      - "org.springframework.web.reactive.function.server.ServerRequest.{queryParams,param,params,path,requestPath,uri}"
      - "org.springframework.web.reactive.function.server.ServerRequest.{headers,cookies,body,bodyToMono,bodyToFlux}"
      - "org.springframework.web.reactive.function.server.ServerRequest.{formData,multipartData}"
    trust: remote
  - { symbol: org.springframework.http.server.reactive.ServerHttpRequest.getURI, trust: remote, address: whole }
  - { symbol: org.springframework.http.server.reactive.ServerHttpRequest.getPath, trust: remote, address: path }

entryPoints:
  - annotated: "org.springframework.web.bind.annotation.{Request,Get,Post,Put,Delete,Patch}Mapping"
    inputs: all
    except: &injected "@(\\w*Principal|Current\\w+|Value|SessionAttribute|RequestAttribute|Autowired)\\b|\\b(Model|\
      ModelMap|ModelAndView|BindingResult|Errors|RedirectAttributes|SessionStatus|Principal|Authentication|Locale|\
      TimeZone|ZoneId|HttpMethod|\\w*Session|(Http)?Servlet(Request|Response)|Server\\w*(Request|Response|Exchange)|\
      \\w*WebRequest|\\w*Writer|\\w*OutputStream|UriComponentsBuilder)\\s+\\w+$|^(final )?Map<[^@]*$"
    converted: &numeric '\{NAME:\^?(\\+d|\[0-9\])[+*]'
    routeVariable: &variable '@PathVariable\b(?:\([^"()]*"([^"]*)")?'
  - parameterAnnotated:
      - "org.springframework.web.bind.annotation.{RequestParam,PathVariable,RequestBody,RequestHeader,CookieValue}"
      - "org.springframework.web.bind.annotation.{RequestPart,MatrixVariable}"
    inputs: all
    except: '\b(MultipartFile|Part|FilePart)\b'
    converted: *numeric
    routeVariable: *variable
  # The mappings are on an interface, which is often generated and so not in the tree.
  - annotated: java.lang.Override
    classAnnotated: org.springframework.web.bind.annotation.RestController
    named: '^(?!(set\w*Context|setEnvironment|equals|on\w*Event)$)'
    inputs: all
    except: *injected
  - { parameterAnnotated: org.springframework.graphql.data.method.annotation.Argument, inputs: all }
  - annotated: "org.springframework.boot.actuate.endpoint.annotation.{Read,Write,Delete}Operation"
    inputs: all
    except: *injected
  # A returned string takes the type that the browser asks for, unless the mapping fixes one.
  - annotated: "org.springframework.web.bind.annotation.{Request,Get,Post,Put,Delete,Patch}Mapping"
    when: { annotations: "RestController|ResponseBody", returns: "^(Mono<)?String>?$" }
    unless: { annotations: "produces" }
    returns: xss
    needsText: true
  - annotated: "org.springframework.web.bind.annotation.{Request,Get,Post,Put,Delete,Patch}Mapping"
    when: { annotations: "^(?=[^]*(RestController|ResponseBody))[^]*produces[^)]*html", returns: "^(Mono<)?String>?$" }
    returns: xss
  - annotated: "org.springframework.web.bind.annotation.{Request,Get,Post,Put,Delete,Patch}Mapping"
    when: { annotations: "produces[^)]*html", returns: "ResponseEntity<String>" }
    returns: xss
  - annotated: "org.springframework.web.bind.annotation.{Request,Get,Post,Put,Delete,Patch}Mapping"
    when: { returns: 'ResponseEntity(<(String|\?|Object)>|$)' }
    unless: { annotations: "produces" }
    returns: xss
    needsText: true
  - passedTo:
      - org.springframework.web.reactive.function.server.RouterFunctions.route
      - "org.springframework.web.reactive.function.server.RouterFunctions.route().{GET,POST,PUT,PATCH,DELETE}"
    at: last
    types: [org.springframework.web.reactive.function.server.ServerRequest]
  # A view's name that begins with "redirect:" is a URL.
  - annotated: "org.springframework.web.bind.annotation.{Request,Get,Post,Put,Delete,Patch}Mapping"
    when: { returns: "^(Mono<)?(String|Object)>?$" }
    unless: { annotations: "RestController|ResponseBody" }
    returns: redirect
    needsText: true
  # Spring Security redirects to what this returns.
  - { named: ^determineTargetUrl$, when: { imports: 'springframework\.security' }, returns: redirect }

sinks:
  - symbol:
      - org.springframework.http.ResponseEntity.BodyBuilder.body
      - "org.springframework.web.reactive.function.server.ServerResponse.BodyBuilder.{body,bodyValue,syncBody}"
    class: xss
    when: { receiver: "text[_/]html" }
  - symbol:
      - org.springframework.web.multipart.MultipartFile.transferTo
      - org.springframework.http.codec.multipart.FilePart.transferTo
    class: path
  - { symbol: "org.springframework.web.servlet.ModelAndView{,.setViewName}", class: redirect, needsText: true }
  - symbol:
      - "org.springframework.web.{servlet.view,reactive.result.view}.RedirectView{,.setUrl}"
      - org.springframework.web.reactive.result.view.Rendering.redirectTo
      - "org.springframework.web.reactive.function.server.ServerResponse.{seeOther,temporaryRedirect,permanentRedirect}"
      - org.springframework.http.ResponseEntity.BodyBuilder.location
      - org.springframework.http.HttpHeaders.setLocation
    class: redirect
  - symbol:
      [org.springframework.http.ResponseEntity.BodyBuilder.header, "org.springframework.http.HttpHeaders.{add,set}"]
    class: redirect
    at: 1
    when: { 0: 'location"?$' }
  - symbol:
      - "org.springframework.security.web.authentication.{SimpleUrl,SavedRequestAware}AuthenticationSuccessHandler.setDefaultTargetUrl"
      - org.springframework.security.web.authentication.SimpleUrlAuthenticationFailureHandler.setDefaultFailureUrl
      - org.springframework.security.web.authentication.logout.SimpleUrlLogoutSuccessHandler.setDefaultTargetUrl
    class: redirect

propagators:
  - symbol: "org.springframework.http.{ResponseEntity,HttpEntity}"
    from: 0
    unless: { 1: &typed 'contentType\([^)]*(json|plain|octet|csv|pdf|image[_/][^s])|"attachment' }
  - { symbol: "org.springframework.http.ResponseEntity.{ok,of,ofNullable}", from: 0 }
  - { symbol: org.springframework.http.ResponseEntity.BodyBuilder.body, from: 0, unless: { receiver: *typed } }
  - symbol:
      - "org.springframework.http.HttpEntity.{getBody,getHeaders}"
      - org.springframework.http.RequestEntity.getUrl
      - "org.springframework.http.HttpCookie.{getName,getValue}"
      - "org.springframework.http.HttpHeaders.{getFirst,get,getValuesAsList,getContentDisposition,toSingleValueMap}"
      - org.springframework.http.ContentDisposition.getFilename
    from: receiver
  - symbol: "org.springframework.http.server.{RequestPath,PathContainer}.{value,pathWithinApplication,subPath}"
    from: receiver
  - { symbol: org.springframework.http.ContentDisposition.parse, from: 0, as: decoded }
  - symbol:
      - "org.springframework.web.util.{UriUtils.decode,HtmlUtils.htmlUnescape}"
      - org.springframework.web.util.UrlPathHelper.decodeRequestString
    from: arguments
    as: decoded
  - symbol:
      - "org.springframework.web.util.UriComponentsBuilder.{fromUriString,fromHttpUrl,fromUri,fromPath,host}"
      - "org.springframework.web.util.UriComponents.{toUriString,toUri,getPath,getQuery,getQueryParams,getPathSegments}"
  - symbol: &tail "org.springframework.web.util.UriComponentsBuilder.{path,pathSegment,query,queryParam,queryParams,replacePath,replaceQueryParam,build,buildAndExpand}"
    from: receiver
  - { symbol: *tail, from: arguments, as: tail }
  - { symbol: org.springframework.web.util.UriComponents.getHost, from: receiver, as: host }
  - symbol:
      - "org.springframework.web.util.UriComponentsBuilder.{scheme,port,encode}"
      - "org.springframework.web.util.UriComponents.{encode,expand,normalize}"
    from: receiver

sanitisers:
  - symbol:
      - "org.springframework.web.util.HtmlUtils.{htmlEscape,htmlEscapeDecimal,htmlEscapeHex}"
    classes: xss
    html: true
  - symbol:
      - org.springframework.web.util.JavaScriptUtils.javaScriptEscape
    classes: [xss]
  - symbol:
      - "org.springframework.web.util.UriUtils.{encodePath,encodeQuery,encodeQueryParam,encodeFragment}"
      - org.springframework.web.util.UriComponentsBuilder.toUriString
    classes: [xss]
  - { symbol: org.springframework.web.util.UriUtils.encodePathSegment, classes: [xss, path] }
  - { symbol: org.springframework.web.util.UriUtils.encode, classes: [xss, path, sql, command] }
  - symbol:
      - "org.springframework.web.multipart.MultipartFile.{getSize,isEmpty}"
      - "org.springframework.web.bind.ServletRequestUtils.get{,Required}{Int,Long,Float,Double,Boolean}Parameter"
    classes: all
  # Headers and statuses are not part of the page.
  - symbol:
      - "org.springframework.http.ResponseEntity.BodyBuilder.{contentType,contentLength,header,headers,eTag,build}"
      - "org.springframework.http.ResponseEntity.{status,created}"
    classes: all
  # A view escapes its model.
  - symbol:
      - org.springframework.web.servlet.ModelAndView
      - org.springframework.web.servlet.view.RedirectView
      - "org.springframework.web.servlet.ModelAndView.{addObject,addAllObjects}"
      - "org.springframework.ui.{Model,ModelMap}.{addAttribute,addAllAttributes}"
    classes: [xss]

examples:
  - class: xss
    flawed: |
      import org.springframework.web.bind.annotation.*;
      import org.springframework.web.util.HtmlUtils;
      @RestController class A {
        @GetMapping("/a") String get(@RequestParam String name) { return "<h1>" + name + "</h1>"; }
      }
    safe: |
      import org.springframework.web.bind.annotation.*;
      import org.springframework.web.util.HtmlUtils;
      @RestController class A {
        @GetMapping("/a") String get(@RequestParam String name) { return "<h1>" + HtmlUtils.htmlEscape(name); }
      }
  - class: xss
    flawed: |
      import org.springframework.http.*;
      import org.springframework.web.bind.annotation.*;
      @RestController class A {
        @GetMapping("/a") ResponseEntity<String> get(String name) {
          return ResponseEntity.ok().contentType(MediaType.TEXT_HTML).body(name);
        }
      }
    safe: |
      import org.springframework.http.*;
      import org.springframework.web.bind.annotation.*;
      @RestController class A {
        @GetMapping("/a") ResponseEntity<String> get(String name) {
          return ResponseEntity.ok().contentType(MediaType.TEXT_PLAIN).body("<b>" + name);
        }
      }
  - class: path
    flawed: |
      import org.springframework.web.bind.annotation.*;
      import org.springframework.web.multipart.MultipartFile;
      @RestController class A {
        @PostMapping("/a") void put(@RequestParam MultipartFile file) throws Exception {
          file.transferTo(new java.io.File("/srv/uploads/" + file.getOriginalFilename()));
        }
      }
    safe: |
      import org.springframework.web.bind.annotation.*;
      import org.springframework.web.multipart.MultipartFile;
      @RestController class A {
        @PostMapping("/a") void put(@RequestParam MultipartFile file) throws Exception {
          file.transferTo(new java.io.File("/srv/uploads/" + file.getSize()));
        }
      }
  - class: command
    flawed: |
      import org.springframework.web.bind.annotation.*;
      @RestController class A implements JobsApi {
        @Override public void stop(String job) throws Exception { Runtime.getRuntime().exec("stop " + job); }
      }
    safe: |
      import org.springframework.web.bind.annotation.*;
      @RestController class A implements JobsApi {
        @Override public void stop(long job) throws Exception { Runtime.getRuntime().exec("stop " + job); }
      }
  - class: command
    flawed: |
      import org.springframework.web.reactive.function.server.ServerRequest;
      class A {
        void run(ServerRequest in) throws Exception {
          Runtime.getRuntime().exec("stop " + in.pathVariable("job"));
        }
      }
    safe: |
      import org.springframework.web.reactive.function.server.ServerRequest;
      class A {
        void run(ServerRequest in) throws Exception {
          Runtime.getRuntime().exec("stop " + Long.parseLong(in.pathVariable("job")));
        }
      }
  - class: redirect
    flawed: |
      import org.springframework.web.bind.annotation.GetMapping;
      class A {
        @GetMapping("/leave") String leave(String next) { return "redirect:" + next; }
      }
    safe: |
      import org.springframework.web.bind.annotation.GetMapping;
      class A {
        @GetMapping("/leave") String leave(String id) { return "redirect:/orders/" + id; }
      }
