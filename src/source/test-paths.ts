const TEST =
  /(?:^|\/)(?:t|[\w-]*tests?(?:ing|suite|cases?|progs?)?|tests?[-_][\w-]+|[\w-]*fuzz\w*|regress\w*|torture)\/|(?:^|[/_-])(?:(?:unit)?tests?|tst|fuzz(?:er)?)(?:[-_\d][^/]*)?\.\w+$/i;

export function isTestPath(path: string): boolean {
  return TEST.test(path.replace(/(?:la|at|con|shor|grea|fas)test/gi, "")) || /\wTests?\.\w+$/.test(path);
}
