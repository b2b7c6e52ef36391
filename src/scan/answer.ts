import type { Assessment } from "../detectors/components/assess.js";
import { type Candidate, ownNamesOf } from "../detectors/components/identify.js";
import { markOf, type NotApplicable } from "../detectors/components/not-applicable.js";
import { Copies } from "../detectors/known-fix/copies.js";
import { answerByFunctions, type CopyAnswer, type CveAnswer } from "../detectors/known-fix/cve.js";
import type { Pack } from "../pack/pack.js";
import { librariesIn } from "../pack/store.js";
import type { Examined } from "./tree.js";

const WORST_FIRST = ["vulnerable", "affected", "unclear", "patched", "absent"] as const;

function ofComponent(id: string, { component, verdicts }: Assessment): CopyAnswer[] {
  const cve = verdicts.get(id)?.reported;
  if (!cve) return [];
  const { name, directory, version, between } = component;
  const { status, fixedIn, evidence, places, notApplicable } = cve;
  const state = status === "vulnerable" ? status : "patched";
  const functions = places.map((place) => ({ ...place, state }) as const);
  return [{ name, directory, version, between, status, fixedIn, evidence, functions, notApplicable }];
}

/** Code of the CVE's library that is too little, or too changed by a fork, to have a version. It may hold the flaw. */
function ofTrace(id: string, { record, directory, members }: Candidate): CopyAnswer[] {
  const cve = record.cves.find((one) => one.id === id);
  const names = ownNamesOf(members, record);
  const mayHoldIt = cve && (cve.files?.some((flawed) => names.includes(flawed)) ?? true);
  return mayHoldIt ? [{ name: record.name, directory, status: "unclear", functions: [] }] : [];
}

/** The status of one CVE in each copy. */
export function answerFor(id: string, examined: Examined, pack: Pack, marks: readonly NotApplicable[]): CveAnswer {
  const { assessments, traces, files: all } = examined.linked;
  const { precedents } = pack;
  const inComponents = assessments.flatMap((assessment) => ofComponent(id, assessment));

  const answered = new Set(assessments.flatMap(({ copy, verdicts }) => (verdicts.has(id) ? copy.files : [])));
  const files = all.filter((file) => !answered.has(file));
  const paths = new Set(files.map(({ path }) => path));
  const copies = new Copies(examined.linked.sightings.filter(({ path }) => paths.has(path)));
  const findings = examined.decided.flatMap(({ outcome, item }) => (outcome === "finding" ? item : []));
  const elsewhere = answerByFunctions(id, { files, findings, copies, precedents });
  if (!elsewhere && !librariesIn(pack).withCve(id).length) return { id, status: "unknown", copies: [] };

  const seen = new Set(elsewhere?.flatMap(({ functions }) => functions.map(({ path }) => path)));
  const isOpen = ({ members }: Candidate) => members.every(({ file }) => !answered.has(file) && !seen.has(file.path));
  const others = [...(elsewhere ?? []), ...traces.filter(isOpen).flatMap((trace) => ofTrace(id, trace))];
  const answers = [...inComponents, ...others.map((one) => ({ ...one, notApplicable: markOf(marks, id, one) }))];
  const status = WORST_FIRST.find((one) => answers.some((answer) => answer.status === one)) ?? "absent";
  return { id, status, copies: answers };
}

/** The copies that are in doubt, and that the team has not settled. */
export function unsettledCopies({ copies }: CveAnswer): CopyAnswer[] {
  return copies.filter(
    ({ status, notApplicable }) => (status === "affected" || status === "unclear") && !notApplicable,
  );
}

/** Doubt never gives status 0. */
export function isUnanswered(answer: CveAnswer): boolean {
  return answer.status === "unknown" || unsettledCopies(answer).length > 0;
}
