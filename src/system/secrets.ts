const MIN_SECRET_LENGTH = 8;
// With a quote or a brace it is code that builds a URL, which a model needs to see.
const LOGIN = /(?<=\/\/)[^/\s"'{}]+@/g;

/** Takes the secrets out of a text, and the name and password out of any URL in it. */
export function withoutSecrets(text: string, secrets: readonly (string | undefined)[]): string {
  // A key that was pasted with a line break is quoted in pieces.
  const pieces = secrets.flatMap((secret) => secret?.split(/\s+/) ?? []);
  return pieces
    .filter(({ length }) => length >= MIN_SECRET_LENGTH)
    .reduce((rest, piece) => rest.replaceAll(piece, "[key]"), text)
    .replace(LOGIN, "");
}
