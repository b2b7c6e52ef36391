version: 1
language: java
library: Servlets and JSP tags

types:
  javax.servlet.ServletRequest:
    - jakarta.servlet.ServletRequest
    - javax.servlet.http.HttpServletRequest
    - "{javax,jakarta}.servlet.ServletRequestWrapper"
  javax.servlet.http.HttpServletRequest:
    - jakarta.servlet.http.HttpServletRequest
    - "{javax,jakarta}.servlet.http.HttpServletRequestWrapper"
    - "*.{getRequest,getHttpRequest,getServletRequest,getHttpServletRequest}()"
  javax.servlet.ServletResponse:
    - jakarta.servlet.ServletResponse
    - javax.servlet.http.HttpServletResponse
    - "{javax,jakarta}.servlet.ServletResponseWrapper"
  javax.servlet.http.HttpServletResponse:
    - jakarta.servlet.http.HttpServletResponse
    - "{javax,jakarta}.servlet.http.HttpServletResponseWrapper"
    - "*.{getResponse,getHttpResponse,getServletResponse,getHttpServletResponse}()"
  javax.servlet.http.Part: [jakarta.servlet.http.Part, "javax.servlet.http.HttpServletRequest.{getPart,getParts}()"]
  javax.servlet.http.Cookie: [jakarta.servlet.http.Cookie, javax.servlet.http.HttpServletRequest.getCookies()]
  javax.servlet.http.HttpSession: [jakarta.servlet.http.HttpSession, javax.servlet.http.HttpServletRequest.getSession()]
  javax.servlet.ServletContext:
    - jakarta.servlet.ServletContext
    - "*.getServletContext()"
    - "{javax,jakarta}.servlet.{GenericServlet,http.HttpServlet}.getServletContext()"
  javax.servlet.ServletOutputStream:
    - jakarta.servlet.ServletOutputStream
    - javax.servlet.ServletResponse.getOutputStream()
  javax.servlet.jsp.JspWriter:
    - jakarta.servlet.jsp.JspWriter
    - "{javax,jakarta}.servlet.jsp.{JspContext,PageContext}.getOut()"
    - javax.servlet.jsp.JspWriter.append()
    - "{javax,jakarta}.servlet.jsp.tagext.BodyContent.getEnclosingWriter()"
    - "{javax,jakarta}.servlet.jsp.tagext.BodyTagSupport.getPreviousOut()"
  javax.servlet.jsp.PageContext:
    - jakarta.servlet.jsp.PageContext
    - "{javax,jakarta}.servlet.jsp.tagext.{TagSupport,BodyTagSupport}.pageContext"
    - "{javax,jakarta}.servlet.jsp.tagext.SimpleTagSupport.getJspContext()"
  # Not a real type: the PrintWriter of a response, as against one of a file.
  servlet.ResponseBodyWriter:
    - javax.servlet.ServletResponse.getWriter()
    - "servlet.ResponseBodyWriter.{append,format,printf}()"

names:
  javax.servlet.http.HttpServletRequest: [request, req, httpRequest, servletRequest, httpServletRequest]
  javax.servlet.http.HttpServletResponse: [response, resp, res, httpResponse, servletResponse, httpServletResponse]
  javax.servlet.ServletContext: [servletContext]
  javax.servlet.jsp.PageContext: [pageContext]

perRequest: [javax.servlet.ServletRequest, javax.servlet.http.HttpSession]
sources:
  - symbol:
      - "javax.servlet.ServletRequest.{getParameter,getParameterValues,getParameterMap,getParameterNames}"
      - "javax.servlet.ServletRequest.{getInputStream,getReader,getContentType}"
    trust: remote
  - symbol:
      - "javax.servlet.http.HttpServletRequest.{getHeader,getHeaders,getHeaderNames,getCookies,getQueryString}"
      - "javax.servlet.http.HttpServletRequest.{getRequestURI,getRequestURL,getPathInfo,getPathTranslated}"
      - "javax.servlet.http.HttpServletRequest.{getServletPath,getRequestedSessionId,getTrailerFields}"
    trust: remote
  - symbol: "javax.servlet.http.Part.{getSubmittedFileName,getInputStream,getHeader,getHeaders,getContentType,getName}"
    trust: remote
  - { symbol: "*.{getParameterValues,getSubmittedFileName}", trust: remote }
  # The container keeps the original request's address under these names.
  - symbol: javax.servlet.ServletRequest.getAttribute
    trust: remote
    when:
      0: "(forward|include|error)[._](request_uri|path_info|query_string|servlet_path)|WITHIN_HANDLER_MAPPING|\
        URI_TEMPLATE_VARIABLES"
  - { symbol: javax.servlet.http.HttpServletRequest.getRequestURL, trust: remote, address: whole, encoded: true }
  - { symbol: javax.servlet.http.HttpServletRequest.getRequestURI, trust: remote, address: path, encoded: true }
  - { symbol: "javax.servlet.http.HttpServletRequest.{getPathInfo,getServletPath}", trust: remote, address: path }

entryPoints:
  # A page sets a tag's attributes, often from a model.
  - extends: "{javax,jakarta}.servlet.jsp.tagext.{Tag,TagSupport,BodyTagSupport,SimpleTag,SimpleTagSupport}"
    named: "^set(?!(PageContext|JspContext|JspBody|Parent|BodyContent)$)"
    inputs: all
    trust: stored

sinks:
  - symbol:
      - "servlet.ResponseBodyWriter.{print,println,write,append}"
      - "javax.servlet.ServletOutputStream.{print,println}"
    class: xss
    unless:
      receiver: &notPage "(ContentType\\(|\"Content-Type\", )[^)]*(json|plain|octet|csv|pdf|excel|image/[^s]|zip|\
        javascript|event.stream|download)|\"attachment"
      receiver/receiver: *notPage
  - symbol: "servlet.ResponseBodyWriter.{printf,format}"
    class: xss
    at: arguments
    unless: { receiver: *notPage, receiver/receiver: *notPage }
  # With an offset, this is the loop that copies a download.
  - symbol: javax.servlet.ServletOutputStream.write
    class: xss
    unless: { 1: ".", receiver: *notPage, receiver/receiver: *notPage }
  - symbol: "java.io.{PrintWriter,BufferedWriter,OutputStreamWriter,Writer}.{print,println,write,append}"
    class: xss
    review: true
    when: { receiver: '^[\w.]*Writer\((\w+\()?\w*res\w*( \.[^]*)?\.get(OutputStream|Writer)\(' }
    unless: { receiver: *notPage, calls: "setContentDisposition|setHeader|addHeader" }
  - { symbol: "javax.servlet.jsp.JspWriter.{print,println,write,append}", class: xss }
  - symbol:
      - "javax.servlet.ServletContext.{getResource,getResourceAsStream,getResourcePaths}"
      - javax.servlet.http.Part.write
    class: path
  - symbol:
      - "javax.servlet.{ServletRequest,ServletContext}.getRequestDispatcher"
      - "javax.servlet.jsp.PageContext.{forward,include}"
    class: path
    review: true
  - { symbol: [javax.servlet.http.HttpServletResponse.sendRedirect, "*.sendRedirect"], class: redirect, at: last }
  - {
      symbol: "javax.servlet.http.HttpServletResponse.{setHeader,addHeader}",
      class: redirect,
      at: 1,
      when: { 0: 'location"?$' },
    }
  - {
      symbol: "javax.servlet.http.HttpServletResponse.{setHeader,addHeader}",
      class: redirect,
      at: 1,
      review: true,
      when: { 0: '^"refresh"$' },
    }
  - { symbol: org.apache.shiro.web.util.WebUtils.issueRedirect, class: redirect, at: 2 }

propagators:
  - symbol:
      - javax.servlet.ServletContext.getRealPath
      - javax.servlet.ServletRequest.getRealPath
      - "javax.servlet.http.HttpServletResponse.{encodeURL,encodeRedirectURL,encodeUrl,encodeRedirectUrl}"
    from: 0
  - { symbol: "javax.servlet.http.Cookie.{getName,getValue,getPath,getDomain,getComment}", from: receiver }

containers:
  - { symbol: "javax.servlet.{ServletRequest,ServletContext,http.HttpSession,jsp.PageContext}.getAttribute", does: get }
  - { symbol: "javax.servlet.{ServletRequest,ServletContext,http.HttpSession}.setAttribute", does: put }
  - { symbol: "javax.servlet.{ServletRequest,ServletContext,http.HttpSession}.removeAttribute", does: remove }

sanitisers:
  - { symbol: [javax.servlet.ServletContext.getMimeType, javax.servlet.http.Part.getSize], classes: all }
  - symbol: "javax.servlet.http.HttpServletRequest.{getIntHeader,getDateHeader,getMethod,getContextPath,getSession}"
    classes: all
  # These set a header, or a message that the container escapes.
  - symbol: "javax.servlet.http.HttpServletResponse.{setHeader,addHeader,addCookie,sendError,sendRedirect,setStatus}"
    classes: all

# A filter's request is known by its type.
harmless: ["{javax,jakarta}.servlet.{Filter,FilterChain,annotation.WebFilter,annotation.WebListener}"]

examples:
  - class: xss
    flawed: |
      import javax.servlet.http.*;
      class A {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
          response.setContentType("text/html");
          response.getWriter().write(request.getParameter("q"));
        }
      }
    safe: |
      import javax.servlet.http.*;
      class A {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
          response.setContentType("application/json");
          response.getWriter().write(request.getParameter("q"));
        }
      }
  - class: xss
    flawed: |
      import jakarta.servlet.http.*;
      class A {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
          java.io.PrintWriter out = response.getWriter();
          out.append("Hello ").append(request.getCookies()[0].getValue());
        }
      }
    safe: |
      import jakarta.servlet.http.*;
      class A {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
          java.io.PrintWriter out = response.getWriter();
          out.append("Hello ").append(request.getMethod());
        }
      }
  - class: path
    flawed: |
      import jakarta.servlet.http.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Part part = request.getPart("file");
          part.write("/srv/uploads/" + part.getSubmittedFileName());
        }
      }
    safe: |
      import jakarta.servlet.http.*;
      class A {
        void run(HttpServletRequest request) throws Exception {
          Part part = request.getPart("file");
          part.write("/srv/uploads/latest");
        }
      }
  - class: xss
    review: true
    flawed: |
      import javax.servlet.jsp.tagext.TagSupport;
      public class Badge extends TagSupport {
        private String label;
        public void setLabel(String label) { this.label = label; }
        public int doEndTag() throws Exception { pageContext.getOut().print("<b>" + label); return 6; }
      }
    safe: |
      import javax.servlet.jsp.tagext.TagSupport;
      public class Badge extends TagSupport {
        private String label;
        public void setLabel(String label) { this.label = label; }
        public int doEndTag() throws Exception { pageContext.getOut().print("<b>" + label.length()); return 6; }
      }
  - class: redirect
    flawed: |
      response.sendRedirect("/" + request.getParameter("next"));
    safe: |
      response.sendRedirect(request.getContextPath() + "/orders?id=" + request.getParameter("id"));
  - class: xss
    review: true
    flawed: |
      import java.io.PrintWriter;
      class A {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
          new PrintWriter(response.getOutputStream()).println(request.getParameter("v"));
        }
      }
    safe: |
      import java.io.PrintWriter;
      class A {
        void run(HttpServletRequest request, HttpServletResponse response) throws Exception {
          response.setContentType("text/csv");
          new PrintWriter(response.getOutputStream()).println(request.getParameter("v"));
        }
      }
