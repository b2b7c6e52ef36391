export const FLAW_CLASSES = [
  "sql",
  "xss",
  "command",
  "path",
  "deserialization",
  "ssrf",
  "code",
  "xxe",
  "redirect",
] as const;
export type FlawClass = (typeof FLAW_CLASSES)[number];

const FIRST_CLASSES: readonly FlawClass[] = ["sql", "xss", "command", "path", "deserialization"];

/**
 * What a sanitiser of these classes makes safe. Stored models and packs may be from a release that had only the first
 * five, and that took evaluated code for deserialization.
 */
export function classesMadeSafe(named: readonly FlawClass[]): FlawClass[] {
  const isAll = named.every((one) => FIRST_CLASSES.includes(one)) && FIRST_CLASSES.every((one) => named.includes(one));
  return FLAW_CLASSES.filter(
    (one) => isAll || named.includes(one) || (one === "code" && named.includes("deserialization")),
  );
}

/**
 * Where data comes from, least trusted first. `library` is a parameter that the code exports, and `open` a name
 * that nothing in the scan defines, as in a fragment.
 */
export const TRUSTS = ["remote", "archive", "library", "stored", "local", "open"] as const;
export type Trust = (typeof TRUSTS)[number];

/** Languages that can call each other share their models, so `javascript` stands for TypeScript too. */
export const MODEL_LANGUAGES = ["csharp", "go", "java", "javascript", "php", "python"] as const;
export type ModelLanguage = (typeof MODEL_LANGUAGES)[number];

/** The models of templates' filters and variables, which hold in every language. */
export const TEMPLATE_MODELS = "template";

/** Where in a page a value lands: `link` is the start of a URL, and `string` lies between quotes in a script. */
export const MARKUP_PLACES = ["text", "attribute", "link", "string", "script"] as const;
export type MarkupPlace = (typeof MARKUP_PLACES)[number];

/** What a template engine escapes: nothing, HTML's characters, or whatever the place needs. */
export const ESCAPES = ["none", "html", "all"] as const;
export type Escapes = (typeof ESCAPES)[number];

/** Whether an attacker supplies such data directly. */
export function isOutside(trust: Trust | undefined): boolean {
  return trust === "remote" || trust === "archive";
}

/** Fills in the pattern of an entry point's `converted`. As a group, no name can make a valid pattern invalid. */
export function withName(pattern: string, name: string): string {
  return pattern.replaceAll("NAME", `(?:${name.replace(/\W/g, ".")})`);
}
