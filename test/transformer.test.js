import { rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chooseEncoder } from "../src/embedding/open.js";
import { Transformer } from "../src/embedding/transformer/transformer.js";
import { windowsOf } from "../src/embedding/windows.js";
import { readSnippet } from "../src/languages/c/units.js";
import { dot, equalRows, unitLength } from "../src/math/vectors.js";
import { normalisedText } from "../src/source/unit.js";
import { range } from "../src/system/collections.js";
import { copyOf, readJson, reference, tinyModel, write } from "./support/files.js";

const { texts, ...expected } = reference("encoder");
const open = (source, precision = "fp32") => Transformer.open(source, { precision, cache: false });

const models = [
  ["roberta", tinyModel("roberta")],
  ["bert", tinyModel("bert")],
  // .ci/run sets this. It downloads 500 MB.
  ...(process.env.KENSCAN_TEST_REAL_MODEL ? [["real", `${expected.real.id}@${expected.real.revision}`]] : []),
];

describe.each(models)("the %s model", { timeout: 600_000 }, (name, source) => {
  const { rows, step } = expected[name];
  async function largestError(taps) {
    const model = await open(source);
    const vectors = await model.vectors(
      texts.map((text) => model.inputOf(text)),
      taps,
    );
    const errors = vectors.flatMap((vector, text) =>
      equalRows(vector, vector.length / taps.length).flatMap((ours, tap) =>
        rows[text][taps[tap].pooling][taps[tap].layer].map((theirs, at) => Math.abs(theirs - ours[at * step])),
      ),
    );
    return Math.max(...errors);
  }

  test("gives the token ids that transformers gives", async () => {
    const { tokenize } = await open(source);
    expect(texts.map((text) => tokenize(text, true))).toEqual(rows.map(({ ids }) => ids));
  });

  test("gives PyTorch's vectors at every layer in one pass", async () => {
    const taps = range(rows[0].first.length).flatMap((layer) =>
      ["first", "mean"].map((pooling) => ({ layer, pooling })),
    );
    expect(await largestError(taps)).toBeLessThan(1e-3);
  });

  test("gives them too when the last layer computes the first token alone", async () => {
    expect(await largestError([{ layer: 3, pooling: "first" }])).toBeLessThan(1e-3);
  });

  test("stays close to them in 8 bits, whatever else is in the batch", async () => {
    const [exact, rounded] = [await open(source), await open(source, "int8")];
    const inputs = ["x = a + b;", "y = c + d;", texts[0]].map((text) => exact.inputOf(text));
    const taps = [{ layer: 3, pooling: "first" }];
    const [wanted, together] = [await exact.vectors(inputs, taps), await rounded.vectors(inputs, taps)];
    const [alone] = await rounded.vectors([inputs[1]], taps);
    expect(together[2]).not.toEqual(wanted[2]);
    expect(dot(unitLength(wanted[2]), unitLength(together[2]))).toBeGreaterThan(0.999);
    expect(alone).toEqual(together[1]);
  });
});

test("no window is cut off by the model", async () => {
  const model = await open(tinyModel());
  const { windowRule } = model.encoderAt({ layer: 1, pooling: "first" });
  const statement = fc.oneof(
    fc.lorem({ maxCount: 60 }),
    fc.fullUnicodeString({ maxLength: 200, size: "max" }).map(JSON.stringify),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(statement), async (statements) => {
      const unit = await readSnippet(`int f(void) { ${statements.join(";")} }`);
      for (const window of windowsOf(unit.statements, windowRule)) {
        expect(model.tokenize(normalisedText(window), true).length).toBeLessThanOrEqual(128);
      }
    }),
  );
});

test("a tokenizer that adds a leading space adds only one", async () => {
  const spaced = await open(write(copyOf(tinyModel()), { "tokenizer_config.json": '{"add_prefix_space":true}' }));
  expect(spaced.tokenize("a;\nb;", true)).toEqual((await open(tinyModel())).tokenize(" a;\nb;", true));
});

const config = readJson(tinyModel(), "config.json");
test.each([
  [
    "another architecture",
    { "config.json": JSON.stringify({ ...config, model_type: "gpt2" }) },
    {},
    /RoBERTa and BERT/,
  ],
  ["a cut-off file", { "model.safetensors": "abc" }, {}, /cut short/],
  [
    "missing layers",
    { "config.json": JSON.stringify({ ...config, num_hidden_layers: 9 }) },
    { layer: 9 },
    /lacks encoder.layer.4/,
  ],
  ["a layer past the last", {}, { layer: 5 }, /no layer 5/],
  ["the constant layer", {}, { layer: 0 }, /same for all code/],
])("%s is refused", async (_, files, options, message) => {
  const embed = async () => {
    const encoder = await chooseEncoder({ encoder: write(copyOf(tinyModel()), files), ...options });
    return encoder.embed([encoder.prepare([])]);
  };
  await expect(embed()).rejects.toThrow(message);
});

test("a pickle is never opened", async () => {
  const model = write(copyOf(tinyModel()), { "pytorch_model.bin": "x" });
  rmSync(join(model, "model.safetensors"));
  await expect(open(model)).rejects.toThrow(/opens no pickles/);
});
