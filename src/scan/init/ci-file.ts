// The CI file that fits a repository, made from those in examples/ci.

import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { KenscanError } from "../../system/errors.js";
import { git } from "../../system/git.js";
import { packagePath } from "../../system/package.js";

export const CI_SERVICES = ["github", "gitlab", "none"] as const;
export type CiService = (typeof CI_SERVICES)[number];

export interface CiPlan {
  /** From the repository's root. Without `text`, it is there and runs kenscan already. */
  file?: { path: string; text?: string };
  /** What is left for the user. */
  steps: string[];
}

const WORKFLOWS = ".github/workflows";
const PIPELINE = ".gitlab-ci.yml";
const INCLUDED = ".gitlab/kenscan.yml";

/** Outside a repository of its own, git would answer for one that lies around the folder. */
async function originOf(root: string): Promise<string> {
  if (!existsSync(join(root, ".git"))) return "";
  return (await git(root, ["config", "--get", "remote.origin.url"]).catch(() => "")).trim();
}

/** CI that is set up says more than the host does, which may hold a mirror. */
export async function ciServiceOf(root: string): Promise<CiService | undefined> {
  const [hasWorkflows, hasPipeline] = [WORKFLOWS, PIPELINE].map((path) => existsSync(join(root, path)));
  if (hasWorkflows !== hasPipeline) return hasWorkflows ? "github" : "gitlab";
  const host = /^(?:\w+:\/\/)?(?:[^@/]*@)?([^:/]*)/.exec(await originOf(root))?.[1] ?? "";
  return (["github", "gitlab"] as const).find((service) => host.includes(service));
}

/** The Action of the clone that this kenscan runs from, at the clone's commit. */
async function ownAction(): Promise<string | undefined> {
  const clone = packagePath(".");
  const name = /[@/]github\.com[:/]([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(await originOf(clone))?.[1];
  return name && `${name}@${(await git(clone, ["rev-parse", "HEAD"])).trim()}`;
}

async function firstToRunKenscan(root: string, paths: string[], use: RegExp): Promise<string | undefined> {
  for (const path of paths) if (use.test(await readFile(join(root, path), "utf8").catch(() => ""))) return path;
  return undefined;
}

async function githubPlan(root: string, given: string | undefined): Promise<CiPlan> {
  const names = await readdir(join(root, WORKFLOWS)).catch(() => []);
  const paths = names.sort().map((name) => `${WORKFLOWS}/${name}`);
  const present = await firstToRunKenscan(root, paths, /^[^#\n]*\b(?:uses|run):[^#\n]*\bkenscan\b/m);
  if (present) return { file: { path: present }, steps: [] };
  const action = given ?? (await ownAction());
  // A placeholder would name a stranger's account, whose code the workflow would run.
  if (!action)
    return { steps: ["For a workflow, say where kenscan is on GitHub: kenscan init --action OWNER/kenscan@main"] };
  const example = await readFile(packagePath("examples/ci/github.yml"), "utf8");
  return { file: { path: `${WORKFLOWS}/kenscan.yml`, text: example.replace("OWNER/kenscan@main", action) }, steps: [] };
}

async function gitlabPlan(root: string): Promise<CiPlan> {
  const present = await firstToRunKenscan(root, [PIPELINE], /^[^#\n]*\bkenscan\b/m);
  if (present) return { file: { path: present }, steps: [] };
  const text = await readFile(packagePath("examples/ci/gitlab.yml"), "utf8");
  const steps = [
    "In the project's CI/CD variables, set KENSCAN_REPOSITORY to the address that you clone kenscan from.",
  ];
  if (!existsSync(join(root, PIPELINE))) return { file: { path: PIPELINE, text }, steps };
  return {
    file: { path: INCLUDED, text },
    steps: [`In ${PIPELINE}, add "- local: ${INCLUDED}" under include.`, ...steps],
  };
}

export async function planCi(root: string, service: CiService | undefined, action?: string): Promise<CiPlan> {
  if (action !== undefined && !/^[\w-]+\/[\w.-]+@[\w./-]+$/.test(action))
    throw new KenscanError("--action takes OWNER/NAME@REF, such as acme/kenscan@main");
  if (service === "github") return githubPlan(root, action);
  if (service === "gitlab") return gitlabPlan(root);
  const unknown = "The repository names no CI service. For a CI file, run kenscan init --ci github, or --ci gitlab.";
  return { steps: service ? [] : [unknown] };
}
