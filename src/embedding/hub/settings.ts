import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cacheHome } from "../../system/cache.js";

// https://huggingface.co/docs/huggingface_hub/package_reference/environment_variables

export interface HubSettings {
  endpoint: string;
  cache: string;
  offline: boolean;
  token?: string;
  /** How long the hub may stay silent. */
  patienceMs: number;
}

export function hubSettings(env = process.env): HubSettings {
  const home = env.HF_HOME || join(cacheHome(), "huggingface");
  const tokenFile = env.HF_TOKEN_PATH || join(home, "token");
  return {
    endpoint: (env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, ""),
    cache: env.HF_HUB_CACHE || join(home, "hub"),
    offline: /^(?:1|on|yes|true)$/i.test(env.HF_HUB_OFFLINE ?? ""),
    token: env.HF_TOKEN || (existsSync(tokenFile) ? readFileSync(tokenFile, "utf8").trim() : undefined),
    patienceMs: 1_000 * Math.min(86_400, Number(env.HF_HUB_DOWNLOAD_TIMEOUT) || 60),
  };
}
