version: 1
language: php
library: SimpleSAMLphp, as its modules see it
types:
  SimpleSAML.XHTML.Template: [SimpleSAML_XHTML_Template]
renders:
  - { symbol: "SimpleSAML.XHTML.Template.{show,send}", template: receiver/1, context: receiver }
sinks:
  - symbol: ["SimpleSAML.Utils.HTTP.redirectTrustedURL", "SimpleSAML_Utilities.{redirect,redirectTrustedURL}"]
    class: redirect
sanitisers:
  - { symbol: "{SimpleSAML.Utils.HTTP,SimpleSAML_Utilities}.checkURLAllowed", classes: [redirect] }
examples:
  - class: xss
    review: true
    files:
      www/login.php: |
        <?php $page = new SimpleSAML_XHTML_Template($config, 'parts:form.php');
        $page->data['state'] = $_GET['state'];
        $page->show();
    file: templates/form.php
    flawed: <b><?= $this->data['state'] ?></b>
    safe: <b><?= htmlspecialchars($this->data['state']) ?></b>
