declare module "pug-parser" {
  export default function parse(tokens: unknown[]): unknown;
}
