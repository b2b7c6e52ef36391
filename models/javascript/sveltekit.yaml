version: 1
language: javascript
library: SvelteKit, Remix and Astro
types:
  "@sveltejs/kit.RequestEvent": [astro.APIContext, "{@remix-run/node,react-router}.{Loader,Action}FunctionArgs"]
  Request: ["@sveltejs/kit.RequestEvent.request", Astro.request]
  URL: ["@sveltejs/kit.RequestEvent.url", Astro.url]
sources:
  - { symbol: ["@sveltejs/kit.RequestEvent.{params,url,cookies.get}", "Astro.{params,url}"], trust: remote }
  - { symbol: "{@sveltejs/kit.RequestEvent,Astro}.url", trust: remote, address: whole }
  - { symbol: "$app/{stores,state}.page.{url.searchParams,params}", trust: remote }
entryPoints:
  - file: '(^|/)(\+(server|page\.server|layout\.server)|hooks\.server)\.[jt]s$'
    parameters: '^(event\b|\{)'
    types: ["@sveltejs/kit.RequestEvent"]
  - named: ^(loader|action|GET|POST|PUT|PATCH|DELETE)$
    parameters: '^\{[^}]*\b(request|params|url)\b'
    types: ["@sveltejs/kit.RequestEvent"]
sinks:
  - { symbol: "@sveltejs/kit.redirect", class: redirect, at: 1 }
  - { symbol: "{@remix-run/node,react-router,Astro}.redirect", class: redirect }
sanitisers:
  - { symbol: "{@sveltejs/kit,@remix-run/node}.json", classes: [xss] }
guards:
  - { symbol: "@sveltejs/kit.{error,redirect}", test: never, throws: true }
propagators:
  - {
      symbol: ["$state{,.raw,.snapshot}", $derived, $bindable, "svelte/store.{writable,readable,get}"],
      from: 0,
      as: same,
    }
  - { symbol: $derived.by, from: callback, as: same }
examples:
  - class: path
    file: src/routes/[name]/+server.js
    flawed: export function GET({ params }) { return new Response(fs.readFileSync("/srv/" + params.name)); }
    safe: |
      import { error } from "@sveltejs/kit";
      export function GET({ params }) {
        if (!/^\w+$/.test(params.name)) error(404);
        return new Response(fs.readFileSync("/srv/" + params.name));
      }
  - class: redirect
    file: leave/+server.js
    flawed: |
      import { redirect } from "@sveltejs/kit";
      export const GET = ({ url }) => redirect(303, url.searchParams.get("next"));
    safe: |
      import { redirect } from "@sveltejs/kit";
      export const GET = ({ url }) => redirect(303, "/orders/" + url.searchParams.get("next"));
