import { lazyFunction } from "./system/lazy.js";

export type { ConfirmTally, SecondOpinion } from "./confirm/confirm.js";
export type { FinetuneRecord } from "./detectors/classifier/record.js";
export type { Component, ComponentCve, CveEvidence, CveStatus } from "./detectors/components/component.js";
export type { BlindSpot } from "./detectors/injection/blind-spot.js";
export type { EntryPoint, Library, PrecedentReference, Severity } from "./detectors/item.js";
export type { CopyAnswer, CveAnswer } from "./detectors/known-fix/cve.js";
export type { Zone } from "./embedding/geometry/zones.js";
export type { AuditOptions } from "./lab/audit/audit.js";
export type { AuditResults, DetectorResult } from "./lab/audit/results.js";
export type { ScannerAuditOptions } from "./lab/cves/audit.js";
export type { ScannerAudit, ScannerResult } from "./lab/cves/results.js";
export type { ScannerOptions } from "./lab/cves/scanner.js";
export type { ImportOptions, ImportSummary } from "./lab/dataset/import/import.js";
export type { MineOptions, MineSummary } from "./lab/dataset/mine/mine.js";
export type { MouldOptions } from "./lab/dataset/moulds/moulds.js";
export type { Pair } from "./lab/dataset/pairs.js";
export type { SplitCard } from "./lab/dataset/split/card.js";
export type { SplitOptions } from "./lab/dataset/split/split.js";
export type { FinetuneOptions } from "./lab/finetune/finetune.js";
export type { ExtendOptions, ExtendSummary } from "./lab/libraries/extend.js";
export type { SourceOptions } from "./lab/libraries/pin.js";
export type { RebuildOptions } from "./lab/libraries/rebuild.js";
export type { TrainOptions } from "./lab/train/train.js";
export type { Card } from "./pack/pack.js";
export { formatAuditPage } from "./report/audit/page.js";
export { type Format, formatReport } from "./report/formats.js";
export { formatProposals } from "./report/proposals.js";
export { formatScannerAuditPage } from "./report/scanners/page.js";
export { formatText, type TextOptions } from "./report/text.js";
export type { TriageFormat } from "./report/triage/format-names.js";
export { formatTriage } from "./report/triage/formats.js";
export type { ExplainOptions, Explanation } from "./scan/explain.js";
export type { InitOptions, InitResult } from "./scan/init/init.js";
export type { Proposal, Proposals, ProposeOptions } from "./scan/propose.js";
export type { Item, ScanResult, Summary, UnitResult } from "./scan/result.js";
export type { ScanOptions } from "./scan/scan.js";
export { KenscanError } from "./system/errors.js";
export type { Progress } from "./system/progress.js";
export type { Assessment, Triaged, TriageResult } from "./triage/result.js";
export type { TriageOptions } from "./triage/triage.js";

// Each job loads its code when it is first called. The formatting functions are synchronous, so they cannot.
export const explain = lazyFunction(async () => (await import("./scan/explain.js")).explain);
export const init = lazyFunction(async () => (await import("./scan/init/init.js")).init);
export const merge = lazyFunction(async () => (await import("./scan/merge.js")).merge);
export const proposeModels = lazyFunction(async () => (await import("./scan/propose.js")).proposeModels);
export const scan = lazyFunction(async () => (await import("./scan/scan.js")).scan);
export const triage = lazyFunction(async () => (await import("./triage/triage.js")).triage);

export const audit = lazyFunction(async () => (await import("./lab/audit/audit.js")).audit);
export const auditScanners = lazyFunction(async () => (await import("./lab/cves/audit.js")).auditScanners);
export const importDataset = lazyFunction(async () => (await import("./lab/dataset/import/import.js")).importDataset);
export const mineDataset = lazyFunction(async () => (await import("./lab/dataset/mine/mine.js")).mineDataset);
export const renderMoulds = lazyFunction(async () => (await import("./lab/dataset/moulds/moulds.js")).renderMoulds);
export const readPairs = lazyFunction(async () => (await import("./lab/dataset/pairs.js")).readPairs);
export const splitDataset = lazyFunction(async () => (await import("./lab/dataset/split/split.js")).splitDataset);
export const finetune = lazyFunction(async () => (await import("./lab/finetune/finetune.js")).finetune);
export const addZones = lazyFunction(async () => (await import("./lab/finetune/zones.js")).addZones);
export const extendWithAdvisories = lazyFunction(
  async () => (await import("./lab/libraries/extend.js")).extendWithAdvisories,
);
export const lockLibraries = lazyFunction(async () => (await import("./lab/libraries/pin.js")).lockLibraries);
export const rebuildPack = lazyFunction(async () => (await import("./lab/libraries/rebuild.js")).rebuildPack);
export const train = lazyFunction(async () => (await import("./lab/train/train.js")).train);
