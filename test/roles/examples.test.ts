import { expect, test } from "vitest";
import { parseModel } from "../../src/flow/models/load.js";
import type { RoleExample } from "../../src/lab/roles/example.js";
import { familyOf, withoutTwins } from "../../src/lab/roles/families.js";
import { examplesOfModels } from "../../src/lab/roles/from-models.js";
import { labelled, labelsInTable } from "../../src/lab/roles/labels.js";
import { merged } from "../../src/lab/roles/merge.js";
import { examplesOfExtensions } from "../../src/lab/roles/published.js";
import { examplesInTable, tableOf } from "../../src/lab/roles/table.js";
import { weightsAt } from "../../src/lab/roles/weights.js";
import { errorAuroc, riskByCoverage } from "../../src/math/risk.js";
import { reference } from "../support/files.js";

const spelled = (examples: RoleExample[]) =>
  examples.map(({ signature: { kind, member, argument = "" }, role }) => `${kind} ${member}(${argument}) ${role}`);

const ofModel = examplesOfModels([
  parseModel(
    `
version: 1
language: python
library: Acme
sources: [{ symbol: acme.Request.field, trust: remote }, { symbol: acme.Store.row, trust: stored }]
entryPoints: [{ annotated: acme.route, inputs: all }, { annotated: acme.task, inputs: all, trust: stored }]
sinks:
  - { symbol: acme.Store.lookup, class: sql, at: [0, query] }
  - { symbol: acme.run, class: command, when: { shell: "true" } }
propagators: [{ symbol: [acme.trim, acme.run] }]
`,
    "acme.yaml",
  ),
]);

test("a model's rows become examples, unless a signature cannot tell what they say", () => {
  expect(spelled(ofModel)).toEqual([
    "marker route() source",
    "call lookup(0) sql",
    "call lookup(query) sql",
    "call lookup(1) neither",
    "call lookup(2) neither",
    "call trim(0) neither",
    "call trim() neither",
    "call lookup() neither",
    "call run() neither",
    "call field() source",
    "call row() neither",
  ]);
});

test("a library is one family across languages and publishers", () => {
  expect(familyOf("csharp", "NHibernate.Criterion")).toBe(familyOf("java", "org.hibernate.query"));
  expect(familyOf("java", "jakarta.servlet.http")).toBe(familyOf("java", "javax.servlet"));
  expect(familyOf("go", "github.com/go-sql-driver/mysql")).toBe(familyOf("python", "pymysql.cursors"));
  expect(familyOf("java", "org.apache.velocity")).not.toBe(familyOf("java", "org.apache.wicket"));
});

test("published rows are read, but not the generated ones", () => {
  const text = `
extensions:
  - addsTo: { extensible: sinkModel }
    data:
      - [com.acme, Store$Query<T>, true, where, "", "", "Argument[1]", sql, manual]
      - [com.acme, Log, true, trace, "", "", "Argument[0]", sql, generated]
  - addsTo: { extensible: sourceModel }
    data:
      - [com.acme, Request, true, field, "", "", ReturnValue, remote, manual]
      - [com.acme, Order, true, setName, "", "", "Parameter[0]", remote, manual]
`;
  const examples = examplesOfExtensions("java", text);
  expect(spelled(examples)).toEqual(["call where(1) sql", "call field() source", "call setName(0) neither"]);
  expect(examples[0].signature.owner).toBe("Query");
});

test("a call is not presumed harmless beside its library's sink of that name", () => {
  const sink = ofModel[1];
  const presumed = (member: string): RoleExample => ({
    ...sink,
    signature: { ...sink.signature, owner: "Replica", member },
    role: "neither",
    origin: "other calls",
  });
  const examples = merged([presumed("lookup"), presumed("close"), sink, sink]);
  expect(spelled(examples)).toEqual(["call close(0) neither", "call lookup(0) sql"]);
});

test("a copy of a seen call under another library's name is not held out", () => {
  const [, sink] = ofModel;
  const inFork = (member: string) => ({
    ...sink,
    family: "fork",
    signature: { ...sink.signature, library: "fork", member },
  });
  expect(spelled(withoutTwins([inFork("lookup"), inFork("search")], [sink]))).toEqual(["call search(0) sql"]);
});

test("a table gives back its examples", () => {
  expect(merged(examplesInTable(tableOf(ofModel)))).toEqual(merged(ofModel));
});

const [, modelledSink] = ofModel;
const used = (member: string, ...clues: string[]): RoleExample => ({
  signature: { ...modelledSink.signature, member, clues },
  role: "neither",
  family: "acme",
  origin: "other calls",
});

test("each use of a call keeps its clues, through a table too", () => {
  const uses = [used("find", "name:key"), used("find", "name:sql", "mark:quote")];
  expect(merged(examplesInTable(tableOf([...uses, uses[0]])))).toEqual(uses);
});

test("a label gives a role to every use of a call, or leaves it out, but does not overrule a model", () => {
  const line = (member: string, label: string) => `python\tcall\tacme\tStore\t${member}\t0\t${label}\n`;
  const labels = labelsInTable(line("find", "sql") + line("stat", "unsure") + line("lookup", "path"));
  const examples = [used("find", "name:a"), used("find", "name:b"), used("stat"), used("close"), modelledSink];
  expect(spelled(labelled(examples, labels))).toEqual([
    "call find(0) sql",
    "call find(0) sql",
    "call close(0) neither",
    "call lookup(0) sql",
  ]);
});

test("the uses of one call weigh as much as a call with one use", () => {
  const weights = weightsAt(0.5, [used("find", "name:a"), used("find", "name:b"), used("close", "name:a")]);
  expect(weights[0] + weights[1]).toBeCloseTo(weights[2], 9);
});

test("weights bring examples to a base rate", () => {
  const weights = weightsAt(0.03, ofModel);
  const withRole = weights.filter((_, at) => ofModel[at].role !== "neither").reduce((a, b) => a + b);
  expect(withRole / weights.reduce((a, b) => a + b)).toBeCloseTo(0.03, 9);
});

test("risk and the weighted AUROC agree with NumPy and scikit-learn", () => {
  const { doubts, errors, weights, coverages, risks, auroc } = reference("risk");
  const answers = doubts.map((doubt: number, at: number) => ({ doubt, isError: errors[at], weight: weights[at] }));
  expect(errorAuroc(answers)).toBeCloseTo(auroc, 9);
  expect(riskByCoverage(answers, coverages)).toEqual(risks.map((risk: number) => expect.closeTo(risk, 9)));
});
