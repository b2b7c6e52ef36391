version: 1
language: java
library: Jakarta Faces and portlets

types:
  javax.faces.context.FacesContext:
    - jakarta.faces.context.FacesContext
    - javax.faces.context.FacesContext.getCurrentInstance()
  javax.faces.context.ExternalContext:
    - jakarta.faces.context.ExternalContext
    - javax.faces.context.FacesContext.getExternalContext()
  javax.faces.context.ResponseWriter:
    - jakarta.faces.context.ResponseWriter
    - "{javax,jakarta}.faces.context.{PartialResponseWriter,ResponseWriterWrapper}"
    - javax.faces.context.FacesContext.getResponseWriter()

sources:
  - symbol:
      - "javax.faces.context.ExternalContext.{getRequestParameterMap,getRequestParameterValuesMap}"
      - "javax.faces.context.ExternalContext.{getRequestParameterNames,getRequestHeaderMap,getRequestHeaderValuesMap}"
      - "javax.faces.context.ExternalContext.{getRequestCookieMap,getRequestPathInfo}"
      - "{javax,jakarta}.faces.lifecycle.ClientWindow.getId"
      - "org.primefaces.model.{UploadedFile,file.UploadedFile}.{getFileName,getInputStream,getContent}"
    trust: remote
  - symbol:
      - "javax.portlet.{PortletRequest,ActionRequest,RenderRequest}.{getParameter,getParameterValues,getParameterMap}"
      - "javax.portlet.ResourceRequest.{getParameter,getParameterValues,getParameterMap}"
      - javax.portlet.ResourceRequest.getResourceID
      - "com.liferay.portal.kernel.util.ParamUtil.{getString,getStringValues}"
    trust: remote

sinks:
  - symbol:
      - "javax.faces.context.ResponseWriter.{write,append}"
      - javax.faces.context.ExternalContext.getResponseOutputWriter().write
      - "javax.portlet.RenderResponse.getWriter().{print,println,write}"
    class: xss
  - { symbol: "javax.faces.context.ExternalContext.{getResource,getResourceAsStream}", class: path }
  - { symbol: javax.faces.context.ExternalContext.redirect, class: redirect }

sanitisers:
  - symbol:
      - "javax.faces.context.ResponseWriter.{writeText,writeAttribute,writeURIAttribute}"
      - "org.primefaces.util.EscapeUtils.{forHtml,forHtmlAttribute,forJavaScript}"
      - "com.liferay.portal.kernel.util.HtmlUtil.{escape,escapeAttribute,escapeJS,escapeHREF}"
    classes: [xss]

examples:
  - class: xss
    flawed: |
      import javax.faces.context.FacesContext;
      class A {
        void run(FacesContext faces) throws Exception {
          String note = faces.getExternalContext().getRequestParameterMap().get("note");
          faces.getResponseWriter().write(note);
        }
      }
    safe: |
      import javax.faces.context.FacesContext;
      class A {
        void run(FacesContext faces) throws Exception {
          String note = faces.getExternalContext().getRequestParameterMap().get("note");
          faces.getResponseWriter().writeText(note, null);
        }
      }
  - class: path
    flawed: |
      import jakarta.faces.context.ExternalContext;
      class A {
        void run(ExternalContext outer) throws Exception {
          outer.getResourceAsStream("/skins/" + outer.getRequestParameterMap().get("skin"));
        }
      }
    safe: |
      import jakarta.faces.context.ExternalContext;
      class A {
        void run(ExternalContext outer) throws Exception {
          outer.getResourceAsStream("/skins/plain");
        }
      }
  - class: redirect
    flawed: |
      import javax.faces.context.FacesContext;
      class A {
        void run(HttpServletRequest request) throws Exception {
          FacesContext.getCurrentInstance().getExternalContext().redirect(request.getParameter("url"));
        }
      }
    safe: |
      import javax.faces.context.FacesContext;
      class A {
        void run(HttpServletRequest request) throws Exception {
          FacesContext.getCurrentInstance().getExternalContext().redirect("/orders/" + request.getParameter("id"));
        }
      }
