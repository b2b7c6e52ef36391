version: 1
language: csharp
library: Web Forms

types:
  System.Web.UI.Control:
    - "System.Web.UI.{Page,UserControl,MasterPage}"
    - "System.Web.UI.WebControls.{WebControl,CompositeControl}"
  System.Web.UI.Page: [System.Web.UI.Control.Page]
  System.Web.UI.ClientScriptManager: [System.Web.UI.Page.ClientScript]

names:
  System.Web.UI.Page: [Page]
  System.Web.UI.ClientScriptManager: [ClientScript]

sources:
  - symbol:
      - System.Web.UI.WebControls.TextBox.Text
      - System.Web.UI.WebControls.HiddenField.Value
      - "System.Web.UI.WebControls.FileUpload.{FileName,FileBytes,FileContent}"
      - "System.Web.UI.HtmlControls.{HtmlInputText,HtmlInputHidden,HtmlInputPassword,HtmlTextArea}.Value"
    trust: remote
    unless: { imports: &desktop 'System\.Windows|Avalonia|Xamarin|Maui|Terminal\.Gui|Eto\.Forms' }
  # The fields of a page's controls are often generated when it is built, which leaves their customary prefixes.
  - symbol: "*.Text"
    trust: remote
    when: { receiver: '^(this\.)?(txt|tb|textbox)\w+$', imports: 'System\.Web\.UI' }
  # The row that a control is bound to.
  - symbol: ["System.Web.UI.Control.{Eval,XPath}", System.Web.UI.DataBinder.Eval]
    trust: stored
    unless: { last: '\{0:' }
  - { symbol: Bind, trust: stored, when: { function: ^RenderPage$ } }

entryPoints:
  - extends: "System.Web.UI.{IPostBackEventHandler,ICallbackEventHandler}"
    named: "^Raise(PostBack|Callback)Event$"
    inputs: all

sinks:
  - symbol:
      - "System.Web.UI.WebControls.{Label,HyperLink,LinkButton,TableCell,CheckBox,RadioButton}.Text"
      - System.Web.UI.LiteralControl.Text
    class: xss
    at: value
    unless: { imports: *desktop }
  - symbol: System.Web.UI.WebControls.Literal.Text
    class: xss
    at: value
    unless: { receiver: 'LiteralMode\.Encode' }
  - symbol: "*.Text"
    class: xss
    at: value
    when: { receiver: '^(this\.)?(lbl|lit|ltl|label)\w+$' }
    unless: { imports: *desktop }
  - symbol: ["System.Web.UI.HtmlControls.{HtmlGenericControl,HtmlContainerControl}.InnerHtml", "*.InnerHtml"]
    class: xss
    at: value
  - { symbol: [System.Web.UI.LiteralControl, "System.Web.UI.HtmlTextWriter.{Write,WriteLine}"], class: xss }
  - { symbol: System.Web.UI.HtmlTextWriter.WriteAttribute, class: xss, at: 1, unless: { 2: "^true$" } }
  - { symbol: "System.Web.UI.ClientScriptManager.{RegisterStartupScript,RegisterClientScriptBlock}", class: xss, at: 2 }
  - { symbol: "System.Web.UI.ScriptManager.{RegisterStartupScript,RegisterClientScriptBlock}", class: xss, at: 3 }
  - { symbol: "System.Web.UI.Page.{RegisterStartupScript,RegisterClientScriptBlock}", class: xss, at: 1 }
  - symbol:
      - System.Web.UI.WebControls.FileUpload.SaveAs
      - "System.Web.UI.{Page,UserControl,TemplateControl}.LoadControl"
    class: path
  - { symbol: "System.Web.UI.WebControls.SqlDataSource.{Select,Insert,Update,Delete}Command", class: sql, at: value }

sanitisers:
  # The control has cut off the folders.
  - { symbol: System.Web.UI.WebControls.FileUpload.FileName, classes: [path] }

examples:
  - class: xss
    flawed: |
      using System.Web.UI;
      using System.Web.UI.WebControls;
      public class A : Page {
        TextBox name; Label greeting;
        void Greet() { greeting.Text = "Hello " + name.Text; }
      }
    safe: |
      using System.Web.UI;
      using System.Web.UI.WebControls;
      public class A : Page {
        TextBox name; Label greeting;
        void Greet() { greeting.Text = "Hello " + Server.HtmlEncode(name.Text); }
      }
  - class: xss
    flawed: |
      using System.Web.UI;
      public partial class A : Page {
        void Greet() { lblName.Text = Request.QueryString["name"]; }
      }
    safe: |
      using System.Web.UI;
      public partial class A : Page {
        void Greet() { txtName.Text = Request.QueryString["name"]; }
      }
  - class: sql
    flawed: |
      using System.Web.UI.WebControls;
      class A {
        void Run(SqlDataSource rows, TextBox title) {
          rows.SelectCommand = "SELECT * FROM t WHERE a = '" + title.Text + "'";
        }
      }
    safe: |
      using System.Web.UI.WebControls;
      class A {
        void Run(SqlDataSource rows, TextBox title) {
          rows.SelectCommand = "SELECT * FROM t WHERE a = @a";
        }
      }
  - class: path
    flawed: |
      using System.Web.UI;
      using System.Web.UI.WebControls;
      public class A : Control, IPostBackEventHandler {
        FileUpload file;
        public void RaisePostBackEvent(string name) { file.SaveAs("/srv/" + name); }
      }
    safe: |
      using System.Web.UI;
      using System.Web.UI.WebControls;
      public class A : Control, IPostBackEventHandler {
        FileUpload file;
        public void RaisePostBackEvent(string name) { file.SaveAs("/srv/last"); }
      }
