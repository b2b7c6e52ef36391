import { z } from "zod";
import { isUnjudged } from "../detectors/classifier/routing.js";
import type { Component } from "../detectors/components/component.js";
import { gathered } from "../detectors/injection/blind-spots/gather.js";
import { Copies } from "../detectors/known-fix/copies.js";
import { sha256 } from "../math/hash.js";
import { groupBy, range } from "../system/collections.js";
import { KenscanError } from "../system/errors.js";
import { readJson } from "../system/json.js";
import { version } from "../system/package.js";
import { compareText } from "../system/text.js";
import { inOrder } from "./model-tally.js";
import { byPlace, isBlocked, type Lists, ordered } from "./order.js";
import type { Item, ScanResult, ShardFacts } from "./result.js";
import type { Settings } from "./settings.js";
import { folderOf } from "./summarise.js";

type ShardResult = ScanResult & { shard: ShardFacts };

/** Tells a shard as it was written from any other JSON, without a schema of every field. */
function sealOf(result: Omit<ScanResult, "shard">, facts: Omit<ShardFacts, "seal">): string {
  return sha256(JSON.stringify([result, facts]));
}

/** `scope` is whatever else must be the same in all the shards. */
export function asShard(result: ScanResult, own: Omit<ShardFacts, "scan" | "seal">, scope: unknown): ShardResult {
  const shared = [version, scope, own.total, own.review, own.failOn, result.summary.classifiers];
  const facts = { ...own, scan: sha256(JSON.stringify(shared)) };
  return { ...result, shard: { ...facts, seal: sealOf(result, facts) } };
}

async function readShard(path: string): Promise<ShardResult> {
  const stored = (await readJson(path, z.unknown())) as Partial<ShardResult> | null;
  if (!stored?.shard) throw new KenscanError(`${path} is no shard; write it with scan --shard I/N --format json`);
  const {
    shard: { seal, ...facts },
    ...result
  } = stored as ShardResult;
  if (seal !== sealOf(result, facts))
    throw new KenscanError(`${path} has changed since it was written; scan that shard again`);
  return stored as ShardResult;
}

function assertWhole(shards: readonly ShardResult[], paths: readonly string[]): void {
  const [{ scan, total }] = shards.map(({ shard }) => shard);
  const odd = shards.findIndex(({ shard }) => shard.scan !== scan);
  if (odd >= 0)
    throw new KenscanError(
      `${paths[0]} and ${paths[odd]} are not of one scan; use the same tree, pack and options for all`,
    );
  const given = (index: number) => shards.filter(({ shard }) => shard.index === index).length;
  const indices = range(total).map((at) => at + 1);
  const [missing, twice] = [indices.filter((index) => !given(index)), indices.find((index) => given(index) > 1)];
  if (missing.length) throw new KenscanError(`shard ${missing.join(", ")} of ${total} is missing; merge all of them`);
  if (twice) throw new KenscanError(`shard ${twice} of ${total} is given twice; name each once`);
}

/** Adds numbers and joins lists, at any depth. Of anything else, the first stays. */
function added<T>(a: T, b: T): T {
  if (typeof a === "number") return (a + ((b as number) ?? 0)) as T;
  if (Array.isArray(a)) return a.concat(b ?? []) as T;
  if (!a || !b || typeof a !== "object") return a ?? b;
  const [first, second] = [new Map(Object.entries(a)), new Map(Object.entries(b))];
  return Object.fromEntries([...first, ...second].map(([key]) => [key, added(first.get(key), second.get(key))])) as T;
}

/** Several shards report one copy. */
function joined(components: readonly Component[]): Component[] {
  const copies = groupBy(components, ({ name, directory }) => JSON.stringify([name, directory]));
  const fullest = [...copies.values()].map((all) => all.reduce((a, b) => (b.functions > a.functions ? b : a)));
  return fullest.sort((a, b) => compareText(a.directory, b.directory) || compareText(a.name, b.name));
}

/** The result that a scan without shards gives. Throws `KenscanError` unless each shard is there once. */
export async function merge(paths: readonly string[], options: Pick<Settings, "failOn"> = {}): Promise<ScanResult> {
  if (!paths.length) throw new KenscanError("name the shards' JSON files");
  const shards = await Promise.all(paths.map(readShard));
  assertWhole(shards, paths);
  const [first] = shards.sort((a, b) => a.shard.index - b.shard.index);
  const { shard, ...all } = shards.reduce(added);
  const summary = { ...all.summary, pack: first.summary.pack, classifiers: first.summary.classifiers };
  summary.libraries &&= shards.find((one) => one.summary.libraries)?.summary.libraries;

  // Each shard listed its own most suspicious functions, and for the second stage its own unjudged ones.
  const listed = [...all.findings, ...all.review, ...all.suppressed, ...all.accepted]
    .filter(({ suspicion }) => suspicion !== undefined)
    .sort((a, b) => (b.suspicion ?? 0) - (a.suspicion ?? 0) || byPlace(a, b));
  const surplus = new Set([...groupBy(listed, isUnjudged).values()].flatMap((some) => some.slice(first.shard.review)));
  for (const { zone, path } of surplus) {
    if (summary.pack.encoder === "lexical" || all.units.length) summary.unflagged[zone]++;
    else {
      summary.placed--;
      summary.zones[zone]--;
      summary.zonesByFolder[folderOf(path)][zone]--;
    }
  }
  const copies = new Copies(shard.sightings.sort((a, b) => compareText(a.path, b.path)));
  const components = joined(shards.flatMap((one) => one.components ?? []));
  // A shard sees all of a catalogued library's copy, but only its own part of any other project's.
  const libraryOf = ({ library, path }: Item) =>
    components.some((one) => one.name === library?.name && one.directory === library.directory)
      ? library
      : copies.of(path);
  const kept = <T extends Item>(items: T[]) =>
    items.flatMap((item) =>
      surplus.has(item) ? [] : item.detector === "known-fix" ? { ...item, library: libraryOf(item) } : item,
    );
  const lists: Lists = ordered({
    findings: kept(all.findings),
    review: kept(all.review),
    suppressed: kept(all.suppressed),
    accepted: kept(all.accepted),
  });
  const byPath = (a: { path: string }, b: { path: string }) => compareText(a.path, b.path);
  summary.skipped.sort(byPath);
  summary.byModel &&= inOrder(summary.byModel);
  summary.zonesByFolder = Object.fromEntries(
    Object.entries(summary.zonesByFolder).sort(([a], [b]) => compareText(a, b)),
  );
  return {
    ...all,
    ...lists,
    version: 1,
    complete: shards.every(({ complete }) => complete),
    blocked: isBlocked(lists, options.failOn ?? first.shard.failOn),
    blindSpots: gathered(all.blindSpots ?? []),
    components,
    units: all.units.sort(byPath),
    summary,
  };
}
