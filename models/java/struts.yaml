version: 1
language: java
library: Struts

types:
  javax.servlet.http.HttpServletRequest:
    - org.apache.struts2.ServletActionContext.getRequest()
    - org.apache.struts2.dispatcher.multipart.MultiPartRequestWrapper
  javax.servlet.http.HttpServletResponse: [org.apache.struts2.ServletActionContext.getResponse()]
  com.opensymphony.xwork2.ActionContext:
    - org.apache.struts2.ActionContext
    - com.opensymphony.xwork2.ActionContext.getContext()
    - com.opensymphony.xwork2.ActionInvocation.getInvocationContext()

sources:
  - symbol:
      - com.opensymphony.xwork2.ActionContext.getParameters
      - org.apache.struts2.dispatcher.multipart.MultiPartRequestWrapper.getFileNames
      - org.apache.struts2.dispatcher.multipart.UploadedFile.getOriginalName
    trust: remote
  - symbol:
      - "org.apache.struts.upload.FormFile.{getFileName,getInputStream,getFileData,getContentType}"
      - "org.apache.struts.action.DynaActionForm.{get,getString,getStrings,getMap}"
    trust: remote

entryPoints:
  # A view finds the properties of its action by their names.
  - extends: ["com.opensymphony.xwork2.{Action,ActionSupport}", "org.apache.struts2.{ActionSupport,action.Action}"]
    named: "^(?!get|toString)"
    parameters: ^$
    when: { returns: ^String$ }
    exposes: fields
  - { annotated: org.apache.struts2.interceptor.parameter.StrutsParameter, inputs: all }
  - extends:
      - org.apache.struts.action.Action
      - "org.apache.struts.actions.{DispatchAction,MappingDispatchAction,LookupDispatchAction}"
    parameters: 'ActionMapping \w+, (final )?ActionForm'
    inputs: [1]

boundFields:
  - extends:
      - "com.opensymphony.xwork2.{Action,ActionSupport}"
      - "org.apache.struts2.{ActionSupport,action.Action}"
      - org.apache.struts.action.ActionForm
      - org.apache.struts.validator.ValidatorForm
  - { annotated: org.apache.struts2.interceptor.parameter.StrutsParameter }

sinks:
  - symbol: [org.apache.struts.action.ActionRedirect, org.apache.struts2.result.ServletRedirectResult]
    class: redirect

propagators:
  - symbol:
      - org.apache.struts2.dispatcher.HttpParameters.get
      - "org.apache.struts2.dispatcher.Parameter.{getValue,getMultipleValues}"
    from: receiver

sanitisers:
  - symbol: [org.apache.struts.util.ResponseUtils.filter, com.opensymphony.xwork2.util.TextUtils.htmlEncode]
    classes: [xss]
    html: true

examples:
  - class: path
    flawed: |
      import com.opensymphony.xwork2.ActionSupport;
      public class A extends ActionSupport {
        private String name;
        public void setName(String name) { this.name = name; }
        public String execute() { new java.io.File("/srv", name).delete(); return SUCCESS; }
      }
    safe: |
      import com.opensymphony.xwork2.ActionSupport;
      public class A extends ActionSupport {
        private String name;
        public A() { this.name = "last"; }
        public String execute() { new java.io.File("/srv", name).delete(); return SUCCESS; }
      }
  - class: command
    flawed: |
      import org.apache.struts.action.*;
      public class A extends Action {
        public ActionForward execute(ActionMapping m, ActionForm form, HttpServletRequest q, HttpServletResponse r) {
          Runtime.getRuntime().exec("stop " + ((JobForm) form).getJob());
          return null;
        }
      }
    safe: |
      import org.apache.struts.action.*;
      public class A extends Action {
        public ActionForward execute(ActionMapping m, ActionForm form, HttpServletRequest q, HttpServletResponse r) {
          Runtime.getRuntime().exec("stop " + m.getParameter());
          return null;
        }
      }
  - class: redirect
    flawed: |
      import org.apache.struts.action.ActionRedirect;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new ActionRedirect(request.getParameter("url"));
        }
      }
    safe: |
      import org.apache.struts.action.ActionRedirect;
      class A {
        void run(HttpServletRequest request) throws Exception {
          new ActionRedirect("/orders/" + request.getParameter("id"));
        }
      }
