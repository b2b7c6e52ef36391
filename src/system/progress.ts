/** Called as a long step advances. `total` is absent when it cannot be known in advance. */
export type Progress = (step: string, done: number, total?: number) => void;

export const silent: Progress = () => {};
