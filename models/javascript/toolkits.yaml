version: 1
language: javascript
library: Ember, Backbone, Dojo, MooTools and Mermaid
types:
  ember.String: ["{Ember,ember}.String", "@ember/{template,string}"]
sources:
  - { symbol: "*.model.{get,toJSON}", trust: stored, notFor: ssrf }
sinks:
  - { symbol: [ember.String.htmlSafe, "{Ember,ember}.Handlebars.SafeString"], class: xss, raw: true }
  - { symbol: "{dojo,dojo/dom-construct,domConstruct}.create", class: xss, at: 1.innerHTML, when: { 1: innerHTML } }
  - { symbol: "{dojo,dojo/dom-construct,domConstruct}.{place,toDom}", class: xss, needsText: true }
  - { symbol: "*.set", class: xss, at: 1, needsSource: true, when: { 0: '^"(html|innerHTML)"$' } }
  - symbol: "mermaid{,.mermaidAPI}.initialize"
    class: xss
    itself: stored
    note: lets a diagram hold markup, and links that run scripts
    when: { 0.securityLevel: loose }
sanitisers:
  - { symbol: ["*.model.escape", "{Ember,ember}.Handlebars.Utils.escapeExpression"], classes: [xss], html: true }
examples:
  - class: xss
    review: true
    flawed: |
      import { htmlSafe } from "@ember/template";
      export const bold = ([text]) => htmlSafe(`<b>${text}</b>`);
    safe: |
      import { htmlSafe } from "@ember/template";
      export const bold = ([text]) => htmlSafe(`<b>${Ember.Handlebars.Utils.escapeExpression(text)}</b>`);
  - class: xss
    review: true
    flawed: |
      Backbone.View.extend({ render() { this.$el.append(this.model.get("name")); } });
    safe: |
      Backbone.View.extend({ render() { this.$el.append(this.model.escape("name")); } });
  - class: xss
    review: true
    flawed: |
      mermaid.initialize({ securityLevel: "loose" });
    safe: |
      mermaid.initialize({ securityLevel: "strict" });
