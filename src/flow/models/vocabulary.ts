export const FLAW_CLASSES = ["sql", "xss", "command", "path", "deserialization"] as const;
export type FlawClass = (typeof FLAW_CLASSES)[number];

/**
 * Where data comes from, least trusted first. `library` is a parameter that the code exports, and `open` a name
 * that nothing in the scan defines, as in a fragment.
 */
export const TRUSTS = ["remote", "archive", "library", "stored", "local", "open"] as const;
export type Trust = (typeof TRUSTS)[number];

/** Languages that can call each other share their models, so `javascript` stands for TypeScript too. */
export const MODEL_LANGUAGES = ["csharp", "java", "javascript", "python"] as const;
export type ModelLanguage = (typeof MODEL_LANGUAGES)[number];

/** Whether an attacker supplies such data directly. */
export function isOutside(trust: Trust | undefined): boolean {
  return trust === "remote" || trust === "archive";
}
