import type { SanitiserTest } from "../../detectors/injection/sanitisers.js";
import type { TracedSink } from "../../flow/trace/results.js";
import { linesWithoutComments } from "../../languages/comments.js";
import { findFlows } from "../../languages/flows.js";
import { type SourceSummary, summariseSource } from "../../languages/summarise.js";
import { isWebLanguage, WEB_EXTENSIONS, type WebLanguage } from "../../source/languages.js";
import { Unjudgeable } from "../../source/unit.js";
import { splitLines } from "../../system/text.js";
import type { Pair } from "./pairs.js";

export type WebPair = Pair & { language: WebLanguage };
type Setting = Pick<WebPair, "language" | "path">;

const IN_A_CLASS = (code: string) => `class Snippet { ${code}\n}`;
/** What a function may have been cut out of, in the languages where it does not parse alone. */
const HOLDERS: Record<string, ((code: string) => string)[]> = {
  javascript: [IN_A_CLASS, (code) => `({ ${code}\n})`],
  typescript: [IN_A_CLASS, (code) => `({ ${code}\n})`],
  php: [IN_A_CLASS],
};

export function isWebPair(pair: Pair): pair is WebPair {
  return isWebLanguage(pair.language) || pair.language === "template";
}

/** A template's name tells its engine, and TypeScript's whether it holds markup. */
function pathOf({ language, path }: Setting): string {
  if (language === "typescript" && /\.tsx$/i.test(path ?? "")) return "snippet.tsx";
  return language === "template" ? (path ?? "snippet.html") : `snippet.${WEB_EXTENSIONS[language].split(" ")[0]}`;
}

/** PHP that starts in the middle of its code lacks the tag that opens it. */
function openingFor(code: string, language: string): string {
  return language === "php" && /^\s*\$\w+\s*(?:\.?=|->|\[)|<\?(?:php|=)|\?>|\bfunction\s+\w/.exec(code)?.[0][0] !== "<"
    ? "<?php "
    : "";
}

function dedented(code: string): string {
  const indent = /^[ \t]*(?=\S)/m.exec(code)?.[0] ?? "";
  return code.replace(new RegExp(`^${indent}`, "gm"), "");
}

/** The lines that hold code, without their comments. */
export async function linesOfSnippet(code: string, setting: Setting): Promise<string[]> {
  const opening = openingFor(code, setting.language);
  // A template whose engine cannot be told would be taken for C. The comments of all engines are removed alike.
  const path = setting.language === "template" ? "snippet.twig" : pathOf(setting);
  const lines = await linesWithoutComments(path, splitLines(opening + dedented(code)));
  return lines.map((line, at) => (at ? line : line.slice(opening.length))).filter((line) => line.trim());
}

async function summariseSnippet(code: string, setting: Setting): Promise<SourceSummary> {
  const read = (text: string) =>
    summariseSource(pathOf(setting), setting.language, openingFor(code, setting.language) + text);
  const alone = await read(code);
  for (const holder of alone.lost.length ? (HOLDERS[setting.language] ?? []) : []) {
    const held = await read(holder(code));
    if (!held.lost.length) return held;
  }
  return alone;
}

/** The sinks that outside data reaches in a piece of code that stands alone. Null if it cannot be read. */
export async function reachedInSnippet(
  code: string,
  setting: Setting,
  isLearnedSanitiser?: SanitiserTest,
): Promise<TracedSink[] | null> {
  try {
    const { summary, size } = await summariseSnippet(dedented(code), setting);
    const file = { path: pathOf(setting), language: setting.language, summary, size };
    const { sinks } = await findFlows([file], { isLearnedSanitiser });
    return sinks.filter(({ flows }) => flows.length);
  } catch (error) {
    if (error instanceof Unjudgeable) return null;
    throw error;
  }
}
