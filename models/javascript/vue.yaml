version: 1
language: javascript
library: Vue and Lit
sources:
  - symbol: ["*.$route.{query,params,hash,fullPath}", "{vue-router.,}useRoute().{query,params,hash,fullPath}"]
    trust: remote
    notFor: ssrf
  - {
      symbol: ["{useFetch,useLazyFetch,useAsyncData}().data", "*.$axios.{get,$get,post,$post}", "*.$http.{get,post}"],
      trust: stored,
    }
  - { symbol: "$route.{query,params,hash,fullPath}", trust: remote }
  # Any part of the page may have filled a store, mostly with what a server sent.
  - symbol: ["vuex.{mapState,mapGetters}", pinia.mapState, "svelte/store.{writable,readable}"]
    trust: stored
    notFor: ssrf
sinks:
  - { symbol: "vue.h", class: xss, at: [1.innerHTML, 1.domProps.innerHTML] }
  - { symbol: "{vue,Vue}.compile", class: xss }
  - symbol:
      - "{lit,lit-html}/directives/unsafe-html{,.js}.unsafeHTML"
      - "{lit,lit-html}/directives/unsafe-svg{,.js}.unsafeSVG"
    class: xss
    raw: true
  - { symbol: navigateTo, class: redirect, when: { 1.external: "true" } }
  - { symbol: "{vue,Vue}{,.createApp,.extend,.defineComponent}", class: xss, at: 0.template }
propagators:
  - { symbol: "vue.{ref,shallowRef,reactive,readonly,unref,toRaw,toRef,toRefs}", from: 0, as: same }
  - { symbol: vue.computed, from: callback, as: same }
  - {
      symbol: ["*.{$t,$tc}", $t, $tc, "{vue-i18n.,}useI18n().t", svelte-i18n._, svelte-i18n.t],
      from: arguments,
      as: joined,
    }
sanitisers:
  - { symbol: "{lit,lit-html,lit-element}.html", classes: [xss] }
types:
  # Nuxt imports these by itself.
  vue.ref: [ref, shallowRef, reactive]
  vue.computed: [computed]
entryPoints:
  - { passedTo: defineNuxtRouteMiddleware, inputs: [0] }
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
  - class: xss
    review: true
    file: note.ts
    flawed: |
      import { unsafeHTML } from "lit/directives/unsafe-html.js";
      class Note extends LitElement {
        @property() text = "";
        render() { return unsafeHTML(this.text); }
      }
    safe: |
      import { unsafeHTML } from "lit/directives/unsafe-html.js";
      class Note extends LitElement {
        text = "<hr>";
        render() { return unsafeHTML(this.text); }
      }
