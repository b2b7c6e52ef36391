version: 1
language: javascript
library: Vue and Lit
sources:
  - symbol: ["*.$route.{query,params,hash,fullPath}", "{vue-router.,}useRoute().{query,params,hash,fullPath}"]
    trust: remote
    notFor: ssrf
sinks:
  - { symbol: "vue.h", class: xss, at: [1.innerHTML, 1.domProps.innerHTML] }
  - { symbol: ["{vue,Vue}.compile", "{lit,lit-html}/directives/unsafe-html{,.js}.unsafeHTML"], class: xss }
  - { symbol: "{vue,Vue}{,.createApp,.extend,.defineComponent}", class: xss, at: 0.template }
propagators:
  - { symbol: "vue.{ref,shallowRef,reactive,readonly,unref,toRaw,toRef,toRefs}", from: 0 }
  - { symbol: vue.computed, from: callback }
sanitisers:
  - { symbol: "{lit,lit-html,lit-element}.html", classes: [xss] }
examples:
  - class: xss
    flawed: |
      import { h } from "vue";
      import { useRoute } from "vue-router";
      const note = () => h("p", { innerHTML: useRoute().query.text });
    safe: |
      import { h } from "vue";
      import { useRoute } from "vue-router";
      const note = () => h("p", { title: useRoute().query.text });
