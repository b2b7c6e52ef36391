import { posix } from "node:path";

type Host = "csharp" | "go" | "java" | "javascript" | "php" | "python";

export interface Engine {
  /** The languages whose programs may render it, likeliest first. */
  hosts: readonly Host[];
  /** The endings of its own files' names. */
  endings?: string;
  /** What tells it from the others, in a file with one of the `shared` endings. The first engine that fits has it. */
  telltale?: { shared: string; pattern: RegExp };
  /** Whether it also makes text that is no page, such as settings or code. Such a template has no sinks. */
  makesAnyText?: boolean;
}

const PAGES = "html htm xhtml";

export const ENGINES = {
  razor: { hosts: ["csharp"], endings: "cshtml razor" },
  webForms: {
    hosts: ["csharp"],
    // Those in Visual Basic are not read.
    telltale: { shared: "aspx ascx master", pattern: /^(?![\s\S]{0,2000}?(?:language\s*=\s*["']?vb|\.vb["']))/i },
  },
  jsp: { hosts: ["java"], endings: "jsp jspf jspx tagx", telltale: { shared: "tag", pattern: /<%@|<jsp:/ } },
  facelets: {
    hosts: ["java"],
    telltale: {
      shared: "xhtml",
      pattern: /=\s*["'](?:http:\/\/(?:java\.sun\.com|xmlns\.jcp\.org)\/jsf|jakarta\.faces)/,
    },
  },
  thymeleaf: {
    hosts: ["java"],
    telltale: { shared: PAGES, pattern: /\s(?:th:|data-th-)[a-z]+\s*=|xmlns:th=|\[\[\$\{/ },
  },
  freemarker: {
    hosts: ["java"],
    endings: "ftl ftlh",
    telltale: { shared: PAGES, pattern: /[<[]#(?:if|list|include|import|assign|macro|ftl)\s/ },
    makesAnyText: true,
  },
  velocity: {
    hosts: ["java"],
    endings: "vm",
    telltale: { shared: PAGES, pattern: /#(?:set|foreach|parse) ?\( ?[$"]/ },
    makesAnyText: true,
  },
  jelly: { hosts: ["java"], endings: "jelly" },
  mybatis: {
    hosts: ["java"],
    telltale: { shared: "xml", pattern: /<mapper\s[^<>]{0,500}\bnamespace\s*=|<sqlMap[\s>](?!\s*(?:resource|url))/ },
  },
  go: {
    hosts: ["go"],
    endings: "gohtml gotmpl gotpl gtpl",
    telltale: {
      shared: `${PAGES} tpl tmpl`,
      // Where there are Jinja's tags, `end` is a variable.
      pattern:
        /^(?![\s\S]*\{%-? )[\s\S]*?\{\{-? ?(?:(?:\w{1,30} )?\$?\.(?:[A-Za-z_]| ?-?\}\})|end ?-?\}\}|(?:define|template) ")/,
    },
    makesAnyText: true,
  },
  twig: { hosts: ["php", "javascript"], endings: "twig", makesAnyText: true },
  volt: { hosts: ["php"], endings: "volt" },
  blade: { hosts: ["php"], endings: "blade.php" },
  smarty: {
    hosts: ["php"],
    endings: "smarty",
    telltale: {
      shared: `${PAGES} tpl tmpl`,
      pattern:
        /(?<![$\\{])\{(?:\$[a-z_][\w.$>[\]-]{0,80}(?:[|}]| nofilter)|include file=)|\{\/(?:foreach|section|literal)\}|\{if [!$]/i,
    },
    makesAnyText: true,
  },
  vue: { hosts: ["javascript"], endings: "vue" },
  svelte: { hosts: ["javascript"], endings: "svelte" },
  pug: { hosts: ["javascript"], endings: "pug jade" },
  mako: {
    hosts: ["python"],
    endings: "mako mak",
    telltale: { shared: PAGES, pattern: /<%(?:inherit|namespace|include|def|block|page) +\w+=/ },
    makesAnyText: true,
  },
  handlebars: {
    hosts: ["javascript"],
    endings: "hbs handlebars mustache hjs",
    // A page with Jinja's tags may hold templates for the browser too.
    telltale: { shared: PAGES, pattern: /^(?![\s\S]*\{%-? )[\s\S]*\{\{[#>{] ?\w/ },
    makesAnyText: true,
  },
  jinja: {
    hosts: ["python", "javascript", "php"],
    endings: "jinja jinja2 j2 njk nunjucks djhtml",
    telltale: { shared: `${PAGES} tpl tmpl`, pattern: /\{%[-+~]?\s{0,9}[a-z]|\{\{-? ?(?!else|end\b)[a-z_(]/i },
    makesAnyText: true,
  },
  ejs: {
    hosts: ["javascript"],
    endings: "ejs",
    telltale: { shared: PAGES, pattern: /<%[-_]? ?(?:include[ (]|(?:partial|layout) ?\()|[-_]%>/ },
    makesAnyText: true,
  },
  lodash: {
    hosts: ["javascript"],
    endings: "jst jst.ejs underscore",
    telltale: { shared: `${PAGES} tpl tmpl`, pattern: /<%[-=] ?[a-z_$]/ },
    makesAnyText: true,
  },
  // It comes last, since templates have scripts too.
  page: { hosts: ["javascript"], telltale: { shared: PAGES, pattern: /<script(?![^<>]{0,300}\bsrc\s*=)[\s>]/i } },
} as const satisfies Record<string, Engine>;

export type EngineName = keyof typeof ENGINES;

const ALL = Object.entries(ENGINES) as [EngineName, Engine][];

/** The engines by each of the endings that `endingsOf` gives them. */
function byEnding(endingsOf: (engine: Engine) => string | undefined): Map<string, EngineName[]> {
  const engines = new Map<string, EngineName[]>();
  for (const [name, engine] of ALL)
    for (const ending of endingsOf(engine)?.split(" ") ?? [])
      engines.set(ending, [...(engines.get(ending) ?? []), name]);
  return engines;
}

const OWN = byEnding(({ endings }) => endings);
const SHARED = byEnding(({ telltale }) => telltale?.shared);

/** An ending has one part or two, as `blade.php` has. */
function lookUp(table: Map<string, EngineName[]>, path: string): EngineName[] {
  const parts = posix.basename(path).toLowerCase().split(".").slice(1);
  return table.get(parts.slice(-2).join(".")) ?? table.get(parts.at(-1) ?? "") ?? [];
}

/** Whether only its text can tell if the file is a template, and of which engine. */
export function mayBeTemplate(path: string): boolean {
  return lookUp(SHARED, path).length > 0;
}

/** An engine whose telltale is in the text comes before the one that owns the ending. */
export function engineOf(path: string, text = ""): EngineName | undefined {
  const fits = (name: EngineName) => (ENGINES[name] as Engine).telltale?.pattern.test(text);
  return lookUp(SHARED, path).find(fits) ?? lookUp(OWN, path)[0];
}

/** Without its text, the hosts of every engine that the file may be in. */
export function hostsOf(path: string, text?: string): Host[] {
  const engines = text === undefined ? [...lookUp(SHARED, path), ...lookUp(OWN, path)] : [engineOf(path, text)];
  return [...new Set(engines.flatMap((name) => (name ? ENGINES[name].hosts : [])))];
}

const OTHER_FORMAT =
  /\.(?:txt|text|md|rst|ya?ml|json|toml|ini|conf|cfg|sh|sql|css|csv|[jt]sx?|vue|java|go|py|[ch]|cs|tex)\.\w+$/i;
const NAMED_AS_PAGE = /\.(?:x?html?|ftlh)(?:\.\w+)?$/i;
/** Django names even the plain text of its mails as HTML. */
const MAIL = /(?:mail|subject)[^/]*$/i;
const TAG =
  /<\/?(?:a|b|i|p|br|h[1-6]|t[dhr]|[uo]l|li|div|span|img|form|html|body|input|label|table|option|script)[\s/>]/i;
/** A generator of code writes templates, which no browser gets. */
const MAKES_TEMPLATE = /\sth:[a-z]+=|<%@ /;
const ONLY_FOR_PAGES = /\| ?(?:raw|safe)\b|\{%-? extends /;

/** Whether a template makes a page, or a part of one. */
export function isMarkup(engine: EngineName, path: string, text: string): boolean {
  if (!(ENGINES[engine] as Engine).makesAnyText) return true;
  if (MAKES_TEMPLATE.test(text)) return false;
  if (NAMED_AS_PAGE.test(path) && !MAIL.test(path)) return true;
  return !OTHER_FORMAT.test(path) && (TAG.test(text) || ONLY_FOR_PAGES.test(text));
}
