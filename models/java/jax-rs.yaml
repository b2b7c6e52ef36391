version: 1
language: java
library: JAX-RS, with Jersey, RESTEasy and CXF

types:
  javax.ws.rs.core.UriInfo:
    - jakarta.ws.rs.core.UriInfo
    - "{javax,jakarta}.ws.rs.container.ContainerRequestContext.getUriInfo()"
  javax.ws.rs.core.Response.ResponseBuilder:
    - jakarta.ws.rs.core.Response.ResponseBuilder
    - "{javax,jakarta}.ws.rs.core.Response.{ok,status,serverError,accepted,created}()"
    - "javax.ws.rs.core.Response.ResponseBuilder.{entity,type,header,status,cookie,cacheControl,encoding}()"

sources:
  - symbol:
      - "javax.ws.rs.core.UriInfo.{getPath,getPathSegments,getPathParameters,getQueryParameters,getRequestUri}"
      - javax.ws.rs.core.UriInfo.getAbsolutePath
    trust: remote
  - symbol: "{javax,jakarta}.ws.rs.core.HttpHeaders.{getRequestHeader,getRequestHeaders,getHeaderString,getCookies}"
    trust: remote
  - symbol:
      - "{javax,jakarta}.ws.rs.container.ContainerRequestContext.{getHeaders,getHeaderString,getCookies}"
      - "{javax,jakarta}.ws.rs.container.ContainerRequestContext.getEntityStream"
    trust: remote
  - symbol:
      - "org.glassfish.jersey.media.multipart.FormDataContentDisposition.{getFileName,getParameters}"
      - "org.glassfish.jersey.media.multipart.ContentDisposition.{getFileName,getParameters}"
      - "com.sun.jersey.core.header.{FormDataContentDisposition,ContentDisposition}.{getFileName,getParameters}"
    trust: remote
  - symbol:
      - "org.glassfish.jersey.media.multipart.FormDataBodyPart.{getValue,getValueAs,getEntityAs,getContentDisposition}"
      - org.glassfish.jersey.media.multipart.FormDataBodyPart.getFormDataContentDisposition
    trust: remote
  - symbol:
      - "org.jboss.resteasy.plugins.providers.multipart.InputPart.{getHeaders,getBody,getBodyAsString,getFileName}"
      - org.jboss.resteasy.reactive.multipart.FileUpload.fileName
    trust: remote
  - symbol:
      - "org.apache.cxf.jaxrs.ext.multipart.Attachment.{getContentDisposition,getDataHandler,getObject,getHeader}"
      - "jakarta.ws.rs.core.EntityPart.{getFileName,getContent,getHeaders}"
    trust: remote
  - { symbol: "javax.ws.rs.core.UriInfo.{getRequestUri,getAbsolutePath}", trust: remote, address: whole }

entryPoints:
  - annotated: "{javax,jakarta}.ws.rs.{GET,POST,PUT,DELETE,PATCH,HEAD,OPTIONS,Path}"
    inputs: all
    except: '@(Context|Suspended|Auth|Inject)\b'
    converted: '\{NAME\s*:\s*(\\+d|\[0-9\])[+*]'
    routeVariable: &variable '@(?:PathParam|RestPath)\b(?:\([^"()]*"([^"]*)")?'
  - parameterAnnotated:
      - "{javax,jakarta}.ws.rs.{Query,Path,Form,Header,Cookie,Matrix,Bean}Param"
      - org.glassfish.jersey.media.multipart.FormDataParam
      - "org.jboss.resteasy.reactive.Rest{Query,Path,Form,Header,Cookie}"
    inputs: all
    converted: '\{NAME\s*:\s*(\\+d|\[0-9\])[+*]'
    routeVariable: *variable
  - { extends: "{javax,jakarta}.ws.rs.ext.MessageBodyReader", named: "^readFrom$", inputs: [4, 5] }
  - annotated: "{javax,jakarta}.ws.rs.{GET,POST,PUT,DELETE,PATCH}"
    when: { annotations: 'Produces\([^)]*html', returns: "^(String|Response)$" }
    returns: xss
  - annotated: "{javax,jakarta}.ws.rs.{GET,POST,PUT,DELETE,PATCH}"
    when: { returns: "^(String|Response)$" }
    unless: { annotations: "Produces" }
    returns: xss
    needsText: true

boundFields:
  - { annotated: "{javax,jakarta}.ws.rs.{Query,Path,Form,Header,Cookie,Matrix,Bean}Param" }

sinks:
  - { symbol: "{javax,jakarta}.ws.rs.core.Response.ok", class: xss, when: { 1: "html" } }
  - { symbol: javax.ws.rs.core.Response.ResponseBuilder.entity, class: xss, when: { receiver: "text[_/]html" } }
  - { symbol: javax.ws.rs.core.Response.ResponseBuilder.type, class: xss, at: receiver, when: { 0: "html" } }
  - symbol:
      [
        "{javax,jakarta}.ws.rs.core.Response.{seeOther,temporaryRedirect}",
        javax.ws.rs.core.Response.ResponseBuilder.location,
      ]
    class: redirect
  - { symbol: javax.ws.rs.core.Response.ResponseBuilder.header, class: redirect, at: 1, when: { 0: 'location"?$' } }

propagators:
  - symbol: "{javax,jakarta}.ws.rs.core.Response.{ok,accepted}"
    from: 0
    unless: { 1: &notHtml "json|plain|octet|csv|pdf|image[_/][^s]|event.stream" }
  - { symbol: javax.ws.rs.core.Response.ResponseBuilder.entity, unless: { receiver: 'type\([^)]*(json|plain|octet)' } }
  - { symbol: javax.ws.rs.core.Response.ResponseBuilder.type, from: receiver, unless: { 0: *notHtml } }
  - symbol:
      - "javax.ws.rs.core.Response.ResponseBuilder.{build,header,status,cookie,cacheControl,encoding}"
      - "{javax,jakarta}.ws.rs.core.MultivaluedMap.{getFirst,get}"
      - "{javax,jakarta}.ws.rs.core.{PathSegment.getPath,Cookie.getValue,Form.asMap}"
    from: receiver

sanitisers:
  - { symbol: "{javax,jakarta}.ws.rs.core.Response.{seeOther,temporaryRedirect,created,status}", classes: all }

guards:
  - { symbol: "{javax,jakarta}.validation.constraints.{Pattern,Digits}", test: validates }
examples:
  - class: xss
    flawed: |
      import javax.ws.rs.*;
      @Path("/a") public class A {
        @GET @Produces("text/html") public String get(@QueryParam("q") String q) { return q; }
      }
    safe: |
      import javax.ws.rs.*;
      @Path("/a") public class A {
        @GET @Produces("text/plain") public String get(@QueryParam("q") String q) { return q; }
      }
  - class: xss
    flawed: |
      import jakarta.ws.rs.*;
      import jakarta.ws.rs.core.*;
      @Path("/a") public class A {
        @POST public Response post(String body) { return Response.ok(body).type(MediaType.TEXT_HTML).build(); }
      }
    safe: |
      import jakarta.ws.rs.*;
      import jakarta.ws.rs.core.*;
      @Path("/a") public class A {
        @POST public Response post(String body) { return Response.ok(body).type(MediaType.TEXT_PLAIN).build(); }
      }
  - class: path
    flawed: |
      import jakarta.ws.rs.*;
      @Path("/a") public class A {
        @QueryParam("name") String name;
        @DELETE public void drop() { new java.io.File("/srv", name).delete(); }
      }
    safe: |
      import jakarta.ws.rs.*;
      @Path("/a") public class A {
        String name = "index";
        @DELETE public void drop() { new java.io.File("/srv", name).delete(); }
      }
  - class: redirect
    flawed: |
      import jakarta.ws.rs.core.Response;
      import java.net.URI;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Response.seeOther(URI.create(request.getParameter("url")));
        }
      }
    safe: |
      import jakarta.ws.rs.core.Response;
      import java.net.URI;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Response.seeOther(URI.create("/orders/" + request.getParameter("id")));
        }
      }
