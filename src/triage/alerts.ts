import { cvesIn } from "../detectors/identifiers.js";
import { groupBy, unique } from "../system/collections.js";
import { locator, type Places } from "./locate.js";
import { type LEVELS, type Result, type Rule, type Run, resultSchema, runSchema, type SarifLog } from "./sarif.js";

/** How much its scanner makes of a result. */
export interface Priority {
  level: (typeof LEVELS)[number];
  /** SARIF's own, from 0 to 100. */
  rank?: number;
  /** GitHub's `security-severity`, from 0 to 10. */
  severity?: number;
  /** GitHub's `precision`, such as "high". */
  precision?: string;
}

/** One result of another scanner, in the terms that triage needs. */
export interface Alert extends Places {
  tool: string;
  rule: string;
  /** The rule's name and short description. */
  title: string;
  message: string;
  cwe: string[];
  cve: string[];
  priority: Priority;
  /** Whether it reports a problem. SARIF also has results that say a check passed, or that a problem is gone. */
  isProblem: boolean;
  /** Whether the team has silenced it in its scanner, as with a comment. */
  isSuppressed: boolean;
}

function ruleFinder({ tool }: Run): (result: Result) => Rule | undefined {
  const all = [tool?.driver, ...(tool?.extensions ?? [])].flatMap((component) => component?.rules ?? []);
  const byId = groupBy(all, ({ id }) => id);
  return ({ ruleId, ruleIndex, rule }) => {
    const extension = rule?.toolComponent?.index;
    const component = extension === undefined ? tool?.driver : tool?.extensions?.[extension];
    return byId.get(ruleId ?? rule?.id ?? "")?.[0] ?? component?.rules?.[ruleIndex ?? rule?.index ?? -1];
  };
}

function messageOf({ message }: Result, rule?: Rule): string {
  const template = message?.text || message?.markdown || rule?.messageStrings?.[message?.id ?? ""]?.text || "";
  return template.replace(/\{(\d+)\}/g, (placeholder, at) => message?.arguments?.[at] ?? placeholder);
}

/** Each scanner has its own place for them: tags, a property, taxa or relationships. */
function cwesOf(result: Result, rule: Rule | undefined, message: string): string[] {
  const taxa = [...(result.taxa ?? []), ...(rule?.relationships ?? []).map(({ target }) => target)];
  const named = taxa.map(({ id, toolComponent }) => (/cwe/i.test(toolComponent?.name ?? "") ? `CWE-${id}` : id));
  const everywhere = JSON.stringify([result.properties, rule?.properties, named, message]);
  return unique([...everywhere.matchAll(/\bcwe[-_ ]?0*(\d{1,4})\b/gi)].map(([, number]) => `CWE-${number}`));
}

function priorityOf({ level, rank, properties }: Result, rule?: Rule): Priority {
  return {
    level: level ?? rule?.defaultConfiguration?.level ?? "warning",
    rank: rank ?? rule?.defaultConfiguration?.rank,
    severity: properties?.["security-severity"] ?? rule?.properties?.["security-severity"],
    precision: properties?.precision ?? rule?.properties?.precision,
  };
}

function isSuppressed({ suppressions = [] }: Result): boolean {
  return suppressions.length > 0 && suppressions.every(({ status = "accepted" }) => status === "accepted");
}

/** Every result of the log, in order. */
export async function alertsOf(log: SarifLog, root: string): Promise<{ alerts: Alert[]; failedTools: string[] }> {
  const failedTools: string[] = [];
  const alertsOfRun = async (raw: SarifLog["runs"][number]) => {
    const run = runSchema.parse(raw);
    const tool = run.tool?.driver?.name ?? "an unnamed tool";
    if (run.invocations?.some(({ executionSuccessful }) => executionSuccessful === false)) failedTools.push(tool);
    const results = (raw.results ?? []).map((result) => resultSchema.parse(result));
    const [ruleOf, placeOf] = [ruleFinder(run), await locator(run, results, root)];
    return results.map((result): Alert => {
      const rule = ruleOf(result);
      const [id, message] = [result.ruleId ?? result.rule?.id ?? rule?.id ?? "", messageOf(result, rule)];
      return {
        tool,
        rule: id,
        title: [rule?.name, rule?.shortDescription?.text].filter(Boolean).join(": "),
        message,
        cwe: cwesOf(result, rule, message),
        cve: cvesIn(`${id} ${message}`),
        priority: priorityOf(result, rule),
        isProblem:
          !/^(?:pass|notApplicable|informational)$/.test(result.kind ?? "") && result.baselineState !== "absent",
        isSuppressed: isSuppressed(result),
        ...placeOf(result),
      };
    });
  };
  const alerts = (await Promise.all(log.runs.map(alertsOfRun))).flat();
  return { alerts, failedTools };
}
