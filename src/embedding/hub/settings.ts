import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { cacheHome } from "../../system/cache.js";
import { describeError, KenscanError } from "../../system/errors.js";
import { decodeText } from "../../system/text.js";

// https://huggingface.co/docs/huggingface_hub/package_reference/environment_variables

export interface HubSettings {
  endpoint: string;
  cache: string;
  offline: boolean;
  /** Read only when a request is due, so that a model in the cache opens whatever the token file's state. */
  token(): string | undefined;
  /** How long the hub may stay silent. */
  patienceMs: number;
}

const DEFAULT_PATIENCE_SECONDS = 60;
const MAX_PATIENCE_SECONDS = 86_400;

const isOn = (value = "") => /^(?:1|on|yes|true)$/i.test(value);

/** No shell expands a path that is set in a workflow or a Dockerfile, so the hub's own client does. */
function expanded(path: string, env: NodeJS.ProcessEnv): string {
  return path
    .replace(/^~(?=$|[/\\])/, () => homedir())
    .replace(/\$(\w+)|\$\{(\w+)\}/g, (whole, bare, braced) => env[bare ?? braced] ?? whole);
}

function storedToken(file: string): string {
  try {
    return existsSync(file) ? decodeText(readFileSync(file)) : "";
  } catch (error) {
    throw new KenscanError(`cannot read the hub's token in ${file}: ${describeError(error)}`);
  }
}

function tokenOf(env: NodeJS.ProcessEnv, home: string): string | undefined {
  if (isOn(env.HF_HUB_DISABLE_IMPLICIT_TOKEN)) return undefined;
  const file = expanded(env.HF_TOKEN_PATH || join(home, "token"), env);
  const token = env.HF_TOKEN || env.HUGGING_FACE_HUB_TOKEN || storedToken(file);
  return token.replace(/\s/g, "") || undefined;
}

export function hubSettings(env = process.env): HubSettings {
  const home = env.HF_HOME || join(cacheHome(), "huggingface");
  const timeout = Number(env.HF_HUB_DOWNLOAD_TIMEOUT);
  return {
    endpoint: (env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, ""),
    cache: expanded(env.HF_HUB_CACHE || env.HUGGINGFACE_HUB_CACHE || join(home, "hub"), env),
    offline: isOn(env.HF_HUB_OFFLINE || env.TRANSFORMERS_OFFLINE),
    token: () => tokenOf(env, home),
    patienceMs: Math.ceil(1_000 * (timeout > 0 ? Math.min(timeout, MAX_PATIENCE_SECONDS) : DEFAULT_PATIENCE_SECONDS)),
  };
}
