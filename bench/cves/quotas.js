/** The classes in the order of the draw. The rarest go first, since a repository gives only a few rows. */
export const CLASSES = [611, 601, 918, 94, 502, 78, 22, 89, 79].map((number) => `CWE-${number}`);

/** The most rows of each part, language and class. The columns are `CLASSES`. */
export const QUOTAS = {
  development: {
    java: [7, 2, 4, 5, 8, 6, 18, 1, 20],
    python: [1, 5, 3, 5, 6, 8, 18, 4, 19],
    javascript: [0, 3, 4, 3, 0, 10, 13, 0, 30],
    csharp: [0, 0, 0, 0, 0, 0, 2, 2, 2],
    php: [2, 4, 4, 6, 3, 4, 5, 20, 32],
    go: [0, 2, 8, 2, 1, 5, 13, 7, 7],
  },
  sealed: {
    java: [4, 0, 2, 2, 2, 1, 12, 1, 11],
    python: [1, 3, 1, 2, 4, 1, 8, 0, 11],
    javascript: [1, 2, 1, 2, 1, 3, 4, 1, 17],
    csharp: [0, 0, 0, 0, 0, 0, 1, 0, 4],
    php: [2, 2, 2, 2, 2, 2, 3, 11, 19],
    go: [0, 2, 4, 0, 1, 3, 7, 4, 4],
  },
};
