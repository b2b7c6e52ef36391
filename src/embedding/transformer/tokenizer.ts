import { readFile } from "node:fs/promises";
import { Tokenizer } from "@huggingface/tokenizers";
import { z } from "zod";
import { describeError, KenscanError } from "../../system/errors.js";
import { readJson } from "../../system/json.js";
import { decodeText } from "../../system/text.js";
import type { Checkpoint } from "./checkpoint.js";

/** Token ids of a text, with or without the model's opening and closing tokens. */
export type Tokenize = (text: string, framed: boolean) => number[];

const BEFORE_WORD = /(?<=[!-~])(?=[ \n][!-~])/;
const WORDS_REMEMBERED = 200_000;
const PROBE = "if (a) {\nreturn <s> b </s> <mask> [SEP] c;\n}";

const optionsSchema = z.object({
  add_prefix_space: z.boolean().optional(),
  do_lower_case: z.boolean().optional(),
  strip_accents: z.boolean().nullish(),
  tokenize_chinese_chars: z.boolean().optional(),
});
type Options = z.infer<typeof optionsSchema>;

async function linesOf(path: string): Promise<string[]> {
  return decodeText(await readFile(path))
    .replace(/\r?\n$/, "")
    .split(/\r?\n/);
}

function specialTokens(names: string[], vocab: Record<string, number>): object[] {
  return names.map((content) => ({ id: vocab[content], content, special: true }));
}

async function byteLevelDefinition(vocabPath: string, mergesPath: string, options: Options): Promise<object> {
  const vocab = await readJson(vocabPath, z.record(z.string(), z.number()));
  const merges = (await linesOf(mergesPath)).filter((line) => !line.startsWith("#version"));
  return {
    added_tokens: specialTokens(["<s>", "<pad>", "</s>", "<unk>", "<mask>"], vocab),
    normalizer: null,
    pre_tokenizer: { type: "ByteLevel", add_prefix_space: options.add_prefix_space ?? false },
    model: { type: "BPE", vocab, merges },
    post_processor: { type: "RobertaProcessing", cls: ["<s>", vocab["<s>"]], sep: ["</s>", vocab["</s>"]] },
    decoder: null,
  };
}

async function wordPieceDefinition(vocabPath: string, options: Options): Promise<object> {
  const vocab = Object.fromEntries((await linesOf(vocabPath)).map((piece, id) => [piece, id]));
  return {
    added_tokens: specialTokens(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"], vocab),
    normalizer: {
      type: "BertNormalizer",
      clean_text: true,
      handle_chinese_chars: options.tokenize_chinese_chars ?? true,
      strip_accents: options.strip_accents ?? null,
      lowercase: options.do_lower_case ?? true,
    },
    pre_tokenizer: { type: "BertPreTokenizer" },
    model: { type: "WordPiece", vocab, unk_token: "[UNK]", continuing_subword_prefix: "##" },
    post_processor: { type: "BertProcessing", cls: ["[CLS]", vocab["[CLS]"]], sep: ["[SEP]", vocab["[SEP]"]] },
    decoder: null,
  };
}

/** The contents of tokenizer.json. Older checkpoints, CodeBERT among them, have only the vocabulary that it is made from. */
async function definitionOf({ model, config, file }: Checkpoint): Promise<object> {
  const whole = await file("tokenizer.json");
  if (whole) return readJson(whole, z.looseObject({}));
  const optionsPath = await file("tokenizer_config.json");
  const options = optionsPath ? await readJson(optionsPath, optionsSchema) : {};
  const required = async (name: string) => {
    const path = await file(name);
    if (!path) throw new KenscanError(`${model} has neither tokenizer.json nor ${name}; save its tokenizer beside it`);
    return path;
  };
  return config.model_type === "bert"
    ? wordPieceDefinition(await required("vocab.txt"), options)
    : byteLevelDefinition(await required("vocab.json"), await required("merges.txt"), options);
}

/** Code repeats its words, so each is tokenised once. */
function wordByWord(whole: Tokenize): Tokenize {
  const [opening, closing] = whole("", true);
  const known = new Map<string, number[]>();
  return (text, framed) => {
    if (known.size > WORDS_REMEMBERED) known.clear();
    const ids = framed ? [opening] : [];
    for (const word of text.split(BEFORE_WORD)) {
      if (!known.has(word)) known.set(word, whole(word, false));
      for (const id of known.get(word) as number[]) ids.push(id);
    }
    if (framed) ids.push(closing);
    return ids;
  };
}

export async function loadTokenizer(checkpoint: Checkpoint): Promise<Tokenize> {
  const definition = await definitionOf(checkpoint);
  try {
    const tokenizer = new Tokenizer(definition, {});
    const whole: Tokenize = (text, framed) => tokenizer.encode(text, { add_special_tokens: framed }).ids;
    const fast = wordByWord(whole);
    // Some settings, such as add_prefix_space, make a word's tokens depend on where it stands.
    return fast(PROBE, true).join() === whole(PROBE, true).join() ? fast : whole;
  } catch (error) {
    throw new KenscanError(`cannot use the tokenizer of ${checkpoint.model}: ${describeError(error)}`);
  }
}
