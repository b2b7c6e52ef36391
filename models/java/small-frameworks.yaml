version: 1
language: java
library: Restlet, Ratpack, Jooby, Solon, Armeria, Helidon, Sling, Tapestry and ZK

types:
  ratpack.handling.Context: [ratpack.core.handling.Context]
  javax.servlet.http.HttpServletRequest: [org.apache.sling.api.SlingHttpServletRequest]
  javax.servlet.http.HttpServletResponse: [org.apache.sling.api.SlingHttpServletResponse]
  org.noear.solon.core.handle.Context: [org.noear.solon.core.handle.Context.current()]
  org.zkoss.zk.ui.Execution: [org.zkoss.zk.ui.Executions.getCurrent()]

sources:
  - symbol:
      - "org.restlet.resource.ServerResource.{getQuery,getQueryValue,getAttribute,getRequestAttributes,getRequestEntity}"
      - "org.restlet.Request.{getEntityAsText,getCookies}"
      - "ratpack.handling.Context.{getPathTokens,getAllPathTokens}"
      - "ratpack.handling.Context.getRequest().{getQueryParams,getHeaders,getBody,getPath}"
      - "io.jooby.Context.{query,queryMap,queryString,path,pathMap,form,formMap,header,cookie,body}"
      - "org.noear.solon.core.handle.Context.{param,paramOrDefault,paramValues,paramMap,header,cookie,body}"
      - "io.helidon.webserver.{,http.}ServerRequest.{query,queryParams,path,headers,content}"
      - "com.linecorp.armeria.server.ServiceRequestContext.{pathParam,pathParams,queryParam,queryParams}"
      - "org.apache.sling.api.SlingHttpServletRequest.{getRequestParameter,getRequestParameters,getRequestParameterMap}"
      - "org.apache.sling.api.SlingHttpServletRequest.getRequestPathInfo().{getSuffix,getSelectors,getSelectorString}"
      - "org.apache.tapestry5.{,http.}services.Request.{getParameter,getParameters,getHeader,getPath}"
      - "org.zkoss.zk.ui.Execution.{getParameter,getParameterMap,getHeader}"
    trust: remote

entryPoints:
  - { annotated: "org.restlet.resource.{Post,Put,Patch}", inputs: [0] }
  - { annotated: org.noear.solon.annotation.Mapping, inputs: all, except: '\b(Context|ModelAndView)\s' }
  - parameterAnnotated:
      - "io.jooby.annotation.{Query,Path,Form,Header,Cookie}Param"
      - "com.linecorp.armeria.server.annotation.{Param,Header}"
      - org.apache.tapestry5.annotations.RequestParameter
    inputs: all

sinks:
  - symbol:
      - "org.restlet.{Response,resource.ServerResource}.{redirectSeeOther,redirectTemporary,redirectPermanent}"
      - org.noear.solon.core.handle.Context.redirect
      - org.zkoss.zk.ui.Executions.sendRedirect
    class: redirect
  - {
      symbol: [ratpack.handling.Context.redirect, com.linecorp.armeria.common.HttpResponse.ofRedirect],
      class: redirect,
      at: last,
    }
  - { symbol: org.restlet.resource.ClientResource, class: ssrf, at: last }
  - { symbol: org.restlet.representation.StringRepresentation, class: xss, when: { 1: TEXT_HTML } }
  - symbol:
      - org.noear.solon.core.handle.Context.outputAsHtml
      - org.apache.tapestry5.MarkupWriter.writeRaw
      - "org.zkoss.{zul.Html,zul.Html.setContent,zk.ui.util.Clients.evalJavaScript}"
    class: xss

propagators:
  - symbol:
      - "io.jooby.Context.{query,path,form,header,cookie,body}().{value,valueOrNull}"
      - org.restlet.resource.ServerResource.getQuery().getFirstValue
      - org.apache.sling.api.SlingHttpServletRequest.getRequestParameter().getString
    from: receiver

examples:
  - class: redirect
    flawed: |
      import org.restlet.resource.ServerResource;
      class A extends ServerResource {
        void leave() {
          redirectSeeOther(getQueryValue("next"));
        }
      }
    safe: |
      import org.restlet.resource.ServerResource;
      class A extends ServerResource {
        void leave() {
          redirectSeeOther("/orders?q=" + getQueryValue("q"));
        }
      }
  - class: xss
    flawed: |
      import org.noear.solon.core.handle.Context;
      class A {
        void run(Context context) {
          context.outputAsHtml(context.param("name"));
        }
      }
    safe: |
      import org.noear.solon.core.handle.Context;
      class A {
        void run(Context context) {
          context.outputAsJson(context.param("name"));
        }
      }
