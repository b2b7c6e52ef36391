import type { EngineName } from "../../source/templates.js";
import type { Reader } from "./template.js";

/** Each is loaded when a file needs it. */
export const READERS: Record<EngineName, () => Promise<Reader>> = {
  page: async () => (await import("./scripts.js")).readScripts,
};
