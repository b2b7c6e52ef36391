version: 1
language: javascript
library: Next.js
types:
  Request: [next/server.NextRequest]
  express.Request: [next.NextApiRequest, next.GetServerSidePropsContext.req]
  express.Response: [next.NextApiResponse, next.GetServerSidePropsContext.res]
  URL: [next/server.NextRequest.nextUrl, next/server.NextRequest.nextUrl.clone()]
sources:
  - symbol:
      - "next/server.NextRequest.{nextUrl,cookies}"
      - "next.GetServerSidePropsContext.{query,params,resolvedUrl}"
      - "next/headers.{headers,cookies}"
      - "next/navigation.{useSearchParams,useParams,usePathname}"
      - "next/router.useRouter().{query,asPath}"
    trust: remote
  - { symbol: "next/server.NextRequest.nextUrl", trust: remote, address: whole }
  - { symbol: "next/{navigation.usePathname,router.useRouter().asPath}", trust: remote, address: path }
  - {
      symbol: "next/{navigation.useSearchParams,navigation.useParams,router.useRouter().query}",
      trust: remote,
      notFor: ssrf,
    }
entryPoints:
  - named: ^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$
    file: (^|/)route\.[cm]?[jt]sx?$
    types: [next/server.NextRequest]
    inputs: [1]
  - { named: ^middleware$, file: '(^|/)middleware\.[jt]s$', types: [next/server.NextRequest] }
  - { named: ^(default|handler?)$, file: (^|/)pages/api/, types: [next.NextApiRequest, next.NextApiResponse] }
  - { named: ^(getServerSideProps|getInitialProps)$, types: [next.GetServerSidePropsContext] }
  - { file: '(^|/)app/(.*/)?(page|layout)\.[jt]sx?$', parameters: '^\{[^}]*\b(params|searchParams)\b', inputs: [0] }
  - { file: '(^|/)actions?(\.[jt]s$|/)', parameters: '^formData\b', inputs: [0] }
sinks:
  - { symbol: "next/navigation.{redirect,permanentRedirect}", class: redirect }
  - { symbol: "next/{navigation,router}.useRouter().{push,replace}", class: redirect, unless: { 0: '^\{' } }
guards:
  - symbol: "next/navigation.{notFound,redirect,permanentRedirect,forbidden,unauthorized}"
    test: never
    throws: true
examples:
  - class: path
    file: app/manual/[name]/route.js
    flawed: export async function GET(asked, { params }) { return new Response(fs.readFileSync("/srv/" + params.name)); }
    safe: "export async function GET(asked, { params }) { return Response.json({ name: params.name }); }"
  - class: xss
    file: pages/api/hello.js
    flawed: export default function handler(q, s) { s.send(`<p>${q.query.name}</p>`); }
    safe: "export default function handler(q, s) { s.json({ name: q.query.name }); }"
  - class: command
    file: pages/size.js
    flawed: export function getServerSideProps({ query }) { execSync("du " + query.name); }
    safe: export function getServerSideProps({ locale }) { execSync("du " + locale); }
  - class: redirect
    file: app/leave/route.js
    flawed: |
      import { redirect } from "next/navigation";
      export const GET = (request) => redirect(request.nextUrl.searchParams.get("next"));
    safe: |
      import { redirect } from "next/navigation";
      export const GET = (request) => redirect("/orders/" + request.nextUrl.searchParams.get("next"));
