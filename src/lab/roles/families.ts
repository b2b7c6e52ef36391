import { lastPartOf } from "../../detectors/injection/roles/words.js";
import type { ModelLanguage } from "../../flow/models/vocabulary.js";
import type { RoleExample } from "./example.js";

/** Parts of a package's name that say who publishes it, or where. */
const PUBLISHERS = new Set(
  `com org net io in dev cn de ch me edu github gitlab golang gopkg google googlecode sourceforge sf x go apache eclipse
   codehaus alibaba jboss java javax jakarta sun system microsoft python node`.split(/\s+/),
);

/** Ports, forks and wrappers that repeat the names of another library. */
const RELATIVES: Record<string, RegExp> = {
  aspnet: /^(aspnet|web$)/,
  aws: /^(aws|amazon|boto)/,
  cake: /^cake/,
  codeigniter: /^(ci$|codeigniter)/,
  dbapi: /^(dbapi|psycopg|aiopg|asyncpg|pyodbc|duckdb)/,
  django: /^(django|restframework)/,
  express: /^(express|restify|connect$)/,
  fastapi: /^(fastapi|starlette)/,
  flask: /^(flask|quart|werkzeug)/,
  fs: /^(fs|fsextra|gracefulfs)$/,
  hibernate: /^n?hibernate/,
  jackson: /^(jackson|fasterxml)/,
  jenkins: /^(jenkins|hudson|kohsuke)/,
  jinja: /^(jinja|nunjucks|pongo|markupsafe)/,
  laravel: /^(laravel|illuminate)/,
  lodash: /^(lodash|underscore)/,
  log4j: /^(log4|slf4j|logging)/,
  mybatis: /^(mybatis|ibatis|baomidou)/,
  mysql: /mysql|mariadb/,
  okhttp: /^(okhttp|squareup)/,
  pickle: /pickle|^dill$/,
  redis: /redis|jedis/,
  requests: /^(requests|httpx)/,
  sqlite: /sqlite/,
  xml: /^(l?xml|defusedxml)/,
  yaml: /yaml/,
  yii: /^yii/,
  zend: /^(zend|laminas)/,
};

/** The same name for a library in every language and under every publisher: `hibernate` for NHibernate too. */
export function familyOf(language: ModelLanguage, library: string): string {
  // A Go package on a forge has its owner's name first.
  const path = language === "go" ? library.replace(/^(?:github|gitlab)\.com\/[^/]+\//, "") : library;
  const parts = path.toLowerCase().match(language === "php" ? /[^./\\@_]+/g : /[^./\\@:]+/g) ?? [""];
  const name = (parts.find((part) => !PUBLISHERS.has(part)) ?? parts[parts.length - 1]).replace(/[-_]|\d+$/g, "");
  return Object.keys(RELATIVES).find((family) => RELATIVES[family].test(name)) ?? name;
}

function spellingOf({ signature: { language, library, owner, member } }: RoleExample): string {
  return [language, owner || lastPartOf(library), member].join(" ").toLowerCase();
}

/**
 * Libraries also copy each other in ways that no list foresees, as gevent does `subprocess`. So an example is not held
 * out if one that was seen has its language, its type or module, and its member.
 */
export function withoutTwins(unseen: readonly RoleExample[], seen: readonly RoleExample[]): RoleExample[] {
  const spellings = new Set(seen.map(spellingOf));
  return unseen.filter((example) => !spellings.has(spellingOf(example)));
}
