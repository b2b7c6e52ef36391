import type { EngineName } from "../../source/templates.js";
import type { Reader } from "./template.js";

/** Each is loaded when a file needs it. */
export const READERS: Record<EngineName, () => Promise<Reader>> = {
  jinja: async () => (await import("./jinja/index.js")).readJinja,
  twig: async () => (await import("./jinja/index.js")).readTwig,
  page: async () => (await import("./scripts.js")).readScripts,
};
