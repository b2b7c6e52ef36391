/** A path as part of a URI. Half of a surrogate pair, which encodeURIComponent refuses, becomes U+FFFD. */
export function uriPath(path: string): string {
  return path
    .split("/")
    .map((part) => encodeURIComponent(Buffer.from(part).toString()))
    .join("/");
}
