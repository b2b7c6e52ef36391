version: 1
language: php
library: Laravel's views, with its form builders and data tables
commonNames:
  - "{View,Form,HTML,Html,Mail,PDF,Js,Purifier,view,e,link_to}"
types:
  Illuminate.View.Factory: ["{Illuminate.Support.Facades.View,Illuminate.Contracts.View.Factory,View}"]
  Illuminate.View.View:
    - "{view(),Illuminate.Contracts.View.View}"
    - "Illuminate.View.{Factory.make,Factory.first,View.with,View.withErrors,View.make}()"
  Collective.Html.FormBuilder: ["{Collective.Html.FormFacade,Form}"]
  Collective.Html.HtmlBuilder: ["{Collective.Html.HtmlFacade,HTML,Html}"]
sources:
  # A data table hands each row to the function that makes a cell of it.
  - { symbol: "*.{addColumn,editColumn}", trust: stored, at: callback, when: { 1: ^function$ } }
renders:
  - symbol:
      - view
      - "Illuminate.View.{Factory.make,Factory.first,View.make}"
      - "Illuminate.Routing.ResponseFactory.view"
      - "Illuminate.Mail.{Mailable,Mailables.Content}.{view,markdown}"
      - "Illuminate.Notifications.Messages.MailMessage.{view,markdown}"
      - "{Illuminate.Support.Facades.Mail,Mail}.send"
      - "{Barryvdh.DomPDF.Facade.Pdf,PDF}.loadView"
    template: 0
    context: [1, 2]
  - { symbol: Illuminate.Routing.Router.view, template: 1, context: 2 }
variables:
  - { symbol: Illuminate.View.View.with, name: 0, value: 1, when: { 1: . } }
  - { symbol: Illuminate.View.View.with, context: 0, unless: { 1: . } }
  - { symbol: "Illuminate.View.{View,Factory}.share", name: 0, value: 1, everywhere: true }
sinks:
  - { symbol: Illuminate.Support.HtmlString, class: xss, raw: true }
  - { symbol: "{Illuminate.Support.Facades.Blade,Blade}.{render,compileString}", class: code }
  # The name of a view is the path of a file that is run.
  - { symbol: [view, Illuminate.View.Factory.make], class: path, review: true }
  - { symbol: Illuminate.View.Factory.file, class: path }
sanitisers:
  - { symbol: [e, Collective.Html.HtmlBuilder.entities], classes: [xss], html: true }
  # What a view prints is judged in the view.
  - symbol:
      - "{view,Illuminate.Routing.ResponseFactory.view}"
      - "Illuminate.View.{Factory.make,Factory.first,View.make,View.with,View.render}"
      - "{Illuminate.Support.Js,Js}.{from,encode}"
      - "Illuminate.Support.HtmlString"
      - "Collective.Html.FormBuilder.{open,model,close,token,label,input,text,textarea,hidden,password,email,tel,number}"
      - "Collective.Html.FormBuilder.{url,date,time,file,select,checkbox,radio,submit,color,search}"
      - "Collective.Html.HtmlBuilder.{link,linkRoute,linkAction,image,script,style,mailto,attributes,ul,ol}"
      - "{link_to,link_to_route,link_to_action}"
      - "{Mews.Purifier.Facades.Purifier,Purifier,Stevebauman.Purify.Facades.Purify,Purify}.clean"
      - "*.links"
      - "Illuminate.Support.Collection.{links,render,appends,withQueryString}"
    classes: [xss]
examples:
  - class: xss
    flawed: |
      <?php use Illuminate\Support\HtmlString;
      $line = new HtmlString('<b>' . request('name') . '</b>');
    safe: |
      <?php use Illuminate\Support\HtmlString;
      $line = new HtmlString('<b>' . e(request('name')) . '</b>');
  - class: code
    flawed: |
      <?php Blade::render('Dear ' . request('name'));
    safe: |
      <?php Blade::render('Dear {{ $name }}', ['name' => request('name')]);
