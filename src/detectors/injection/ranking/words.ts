import type { FlawClass } from "../../../flow/models/vocabulary.js";
import { wordsOf } from "../../../system/words.js";

// Words that hint at who may call some code, and what for. Labelled flows show what each hint is worth.

/** The patterns here match whole words: `isAdmin` and `is_admin` are both read as " is admin ". */
export function says(pattern: RegExp, code: string): boolean {
  return pattern.test(` ${wordsOf(code).join(" ")} `);
}

export const ACCESS = {
  anyone: / (?:anonymous|anon|permit all|no auth|nopriv|allow any|csrf exempt|unauthenticated) /,
  administrator: / (?:admin\w*|superuser|super user|staff|sudo|manage options|backend) /,
  permission: / (?:perms?|permissions?|roles?|privileges?|acl|secured|pre authorize|user can|rights) /,
  login: / (?:auth|authorize|authenticated?|login required|logged|signed in|require login|user required|jwt) /,
};

export const NAMES_OF_MARKUP = / (?:html|content|markup|markdown|css|template|svg|icon) /;
export const NAMES_OF_RETURN = / (?:next|return|redirect|goto|back|continue|referr?er|url) /;
export const NAMES_OF_SETTINGS = / (?:config\w*|conf|settings?|env|site|translat\w*) /;

/** What an endpoint is called when using the sink is what it is for. */
export const NAMES_OF_PURPOSE: Record<FlawClass, RegExp> = {
  sql: / (?:sql|console|explain|migrat\w+|restore|database|db) /,
  xss: / (?:preview|editor|custom|widget) /,
  command: / (?:exec\w*|run|shell|terminal|command|ssh|deploy|task|job) /,
  path: / (?:browse|explorer|backup|restore|folders?|directory|settings?|config\w*) /,
  deserialization: / (?:restore|import|cache) /,
  ssrf: / (?:test|check|verify|ping|webhooks?|notifications?|subscri\w+|feeds?|connect\w*|settings?|config\w*) /,
  code: / (?:eval\w*|script|console|templates?|themes?|plugins?|settings?|config\w*) /,
  xxe: / (?:config\w*|settings?) /,
  redirect: / (?:short\w*|go|out|track\w*|click) /,
};

/** Of a file's path. */
export const PLACES = {
  administration: / (?:admin\w*|manage\w*|backend|settings?) /,
  "set-up": / (?:install\w*|setup|upgrades?|updater?|migrat\w+|seeds?|seeders?) /,
  tool: / (?:scripts?|tools?|cli|bin|cmd|console|commands|build|bench\w*|dev|debug|contrib) /,
  helper: / (?:utils?|helpers?|common|lib|core) /,
};
