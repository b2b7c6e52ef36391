declare module "pug-lexer" {
  export default function lex(source: string, options?: { plugins?: object[] }): unknown[];
}

declare module "pug-parser" {
  export default function parse(tokens: unknown[]): unknown;
}
