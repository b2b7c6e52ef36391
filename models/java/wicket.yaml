version: 1
language: java
library: Wicket

types:
  org.apache.wicket.request.IRequestParameters:
    - "org.apache.wicket.request.Request.{getRequestParameters,getQueryParameters,getPostParameters}()"
    - "*.getRequest().{getRequestParameters,getQueryParameters,getPostParameters}()"
  org.apache.wicket.util.string.StringValue:
    - org.apache.wicket.request.mapper.parameter.PageParameters.get()
    - org.apache.wicket.request.IRequestParameters.getParameterValue()
  org.apache.wicket.Component: ["org.apache.wicket.markup.html.basic.{Label,MultiLineLabel}"]

sources:
  - symbol:
      - "org.apache.wicket.request.mapper.parameter.PageParameters.{get,getValues}"
      - "org.apache.wicket.request.IRequestParameters.{getParameterValue,getParameterValues}"
      - "org.apache.wicket.markup.html.form.upload.FileUpload.{getClientFileName,getInputStream,getBytes}"
      - "org.apache.wicket.markup.html.form.{FormComponent,TextField,TextArea}.{getInput,getRawInput,getConvertedInput}"
      - "org.apache.wicket.markup.html.form.{FormComponent,TextField,TextArea}.getModelObject"
    trust: remote

sinks:
  - { symbol: "*.setEscapeModelStrings", class: xss, at: receiver, raw: true, when: { 0: "^false$" } }
  - symbol:
      - "org.apache.wicket.ajax.AjaxRequestTarget.{appendJavaScript,prependJavaScript}"
      - "org.apache.wicket.markup.head.{JavaScriptHeaderItem,OnDomReadyHeaderItem,OnLoadHeaderItem}.forScript"
      - org.apache.wicket.markup.head.StringHeaderItem.forString
      - org.apache.wicket.request.Response.write
    class: xss
  - symbol:
      - org.apache.wicket.markup.html.form.upload.FileUpload.writeTo
      - org.apache.wicket.util.resource.FileResourceStream
    class: path
  - symbol:
      - org.apache.wicket.request.flow.RedirectToUrlException
      - org.apache.wicket.request.http.handler.RedirectRequestHandler
      - org.apache.wicket.markup.html.pages.RedirectPage
    class: redirect

propagators:
  - { symbol: "org.apache.wicket.markup.html.basic.{Label,MultiLineLabel}", from: 1 }
  - { symbol: "org.apache.wicket.model.{Model,Model.of}", from: 0 }
  - symbol:
      - "org.apache.wicket.util.string.StringValue.{toString,toOptionalString}"
      - "org.apache.wicket.model.{IModel,Model}.getObject"
    from: receiver

sanitisers:
  - { symbol: org.apache.wicket.util.string.Strings.escapeMarkup, classes: [xss], html: true }
  - symbol:
      - "org.apache.wicket.util.string.StringValue.{toInt,toInteger,toLong,toDouble,toBoolean,toOptionalInteger}"
      - "org.apache.wicket.util.string.StringValue.{toOptionalLong,toEnum}"
    classes: all

examples:
  - class: xss
    flawed: |
      import org.apache.wicket.markup.html.basic.Label;
      import org.apache.wicket.request.mapper.parameter.PageParameters;
      class A {
        void run(PageParameters in) throws Exception {
          new Label("note", in.get("note").toString()).setEscapeModelStrings(false);
        }
      }
    safe: |
      import org.apache.wicket.markup.html.basic.Label;
      import org.apache.wicket.request.mapper.parameter.PageParameters;
      class A {
        void run(PageParameters in) throws Exception {
          new Label("note", in.get("note").toString()).setEscapeModelStrings(true);
        }
      }
  - class: path
    flawed: |
      import org.apache.wicket.markup.html.form.upload.FileUpload;
      class A {
        void run(FileUpload file) throws Exception {
          file.writeTo(new java.io.File("/srv", file.getClientFileName()));
        }
      }
    safe: |
      import org.apache.wicket.markup.html.form.upload.FileUpload;
      class A {
        void run(FileUpload file) throws Exception {
          file.writeTo(new java.io.File("/srv", "latest"));
        }
      }
  - class: redirect
    flawed: |
      import org.apache.wicket.request.flow.RedirectToUrlException;
      class A {
        void run(HttpServletRequest request) throws Exception {
          throw new RedirectToUrlException(request.getParameter("url"));
        }
      }
    safe: |
      import org.apache.wicket.request.flow.RedirectToUrlException;
      class A {
        void run(HttpServletRequest request) throws Exception {
          throw new RedirectToUrlException("/orders/" + request.getParameter("id"));
        }
      }
