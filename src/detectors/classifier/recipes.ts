/** The paper gives the batch, the length and the contrastive weight. It gives no learning rate or number of epochs. */
const COMMON = {
  epochs: 5,
  maxTokens: 512,
  pairsPerBatch: 4,
  learningRate: 1e-4,
  contrastiveWeight: 0,
  rankWeight: 0,
  patience: 4,
  instruction: "",
};

export const RECIPES = {
  ce: { ...COMMON, model: "microsoft/codebert-base" },
  "ce-scl": { ...COMMON, model: "microsoft/codebert-base", contrastiveWeight: 0.05 },
  qlora: {
    ...COMMON,
    model: "Qwen/Qwen2.5-Coder-7B-Instruct",
    instruction: "Analyze the following C/C++ code and determine if it contains a vulnerability.\n",
  },
  scratch: { ...COMMON, model: null, epochs: 20, learningRate: 5e-4 },
};

export type Recipe = keyof typeof RECIPES;
