version: 1
language: java
library: Vaadin

types:
  com.vaadin.flow.dom.Element: ["*.getElement()"]

sources:
  - symbol:
      - "com.vaadin.flow.component.textfield.{TextField,TextArea}.getValue"
      - "com.vaadin.ui.{TextField,TextArea,RichTextArea}.getValue"
      - com.vaadin.flow.router.QueryParameters.getParameters
      - com.vaadin.flow.router.RouteParameters.get
      - "{com.vaadin.server,com.vaadin.flow.server}.VaadinRequest.{getParameter,getParameterMap,getHeader,getPathInfo}"
      - "com.vaadin.flow.component.upload.{SucceededEvent,FinishedEvent}.getFileName"
    trust: remote

entryPoints:
  - { extends: com.vaadin.flow.router.HasUrlParameter, named: "^setParameter$", inputs: [1] }
  - extends: [com.vaadin.flow.component.upload.Receiver, com.vaadin.ui.Upload.Receiver]
    named: "^receiveUpload$"
    inputs: all
  - { annotated: com.vaadin.flow.component.ClientCallable, inputs: all }

sinks:
  - symbol:
      - "com.vaadin.flow.component.{Html,Html.setHtmlContent}"
      - com.vaadin.flow.dom.Element.executeJs
      - "com.vaadin.flow.component.page.Page.{executeJs,executeJavaScript}"
    class: xss
  - { symbol: com.vaadin.flow.dom.Element.setProperty, class: xss, at: 1, when: { 0: "innerHTML" } }
  - { symbol: com.vaadin.ui.Label, class: xss, raw: true, when: { 1: "HTML" } }
  - { symbol: com.vaadin.ui.Label.setValue, class: xss, raw: true, when: { receiver: 'ContentMode\.HTML' } }
  - { symbol: "com.vaadin.{flow.component.page,server}.Page.{setLocation,open}", class: redirect }

examples:
  - class: xss
    flawed: |
      import com.vaadin.flow.component.*;
      import com.vaadin.flow.router.*;
      public class A implements HasUrlParameter<String> {
        public void setParameter(BeforeEvent event, String name) { new Html("<b>" + name + "</b>"); }
      }
    safe: |
      import com.vaadin.flow.component.*;
      import com.vaadin.flow.router.*;
      public class A implements HasUrlParameter<String> {
        public void setParameter(BeforeEvent event, String name) { new Text(name); }
      }
  - class: redirect
    flawed: |
      import com.vaadin.flow.component.page.Page;
      class A {
        void run(HttpServletRequest request, Page page) throws Exception {
          page.setLocation(request.getParameter("url"));
        }
      }
    safe: |
      import com.vaadin.flow.component.page.Page;
      class A {
        void run(HttpServletRequest request, Page page) throws Exception {
          page.setLocation("/orders/" + request.getParameter("id"));
        }
      }
