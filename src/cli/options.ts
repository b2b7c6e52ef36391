import { InvalidArgumentError } from "commander";

export function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

export function fraction(text: string): number {
  if (!/^[\d.]+$/.test(text) || !(Number(text) <= 1)) throw new InvalidArgumentError("Give a number from 0 to 1.");
  return Number(text);
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
