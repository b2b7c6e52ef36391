import { HOLE } from "../../link/contents.js";
import type { Linker } from "../../link/linker.js";
import type { Site } from "../../link/site.js";
import { FLAW_CLASSES, type FlawClass } from "../../models/vocabulary.js";
import { NONE, Op, type Value } from "../../summarise/summary.js";
import { hasClass } from "../class-sets.js";
import type { TraceSetting } from "../inflow.js";
import type { UnknownValue } from "./calls.js";
import type { Guess, Guessed } from "./guesses.js";
import { REQUEST } from "./source-signs.js";

// What an argument has been made into says what the call takes, whatever its name is.

/** A program's name and then an option, a pipe or a redirection; or a program that few sentences begin with. */
const SHELL_LINE =
  /^[a-z/.][\w./-]{0,60}(?: [a-z][\w-]{0,20})? --?[a-z]|^[a-z/.][^\n]{0,200} (?:(?:\||&&) [a-z]|2?>>? ?[/&])|^(?:sudo|sh|bash|ls|rm|cp|mv|cat|grep|tar|unzip|chmod|chown|mkdir|curl|wget|ping|nslookup|git|ssh|ffmpeg|docker) /;
/** It begins at a folder of the system or the working one, or it ends in a file's name. A URL's path does neither. */
const FILE_PATH =
  /^(?:\.{1,2}|~|\/(?:srv|var|tmp|etc|opt|usr|mnt|data))\/\S*$|^[^\s:?]*\/[^\s/?]*\$\{\}\.(?!html?$|php$|json$)[a-z]{2,4}$/;
const JOINS_PATHS = /^(?:join|resolve|combine|get|of)$/i;
const ENDS_A_PATH = /^(?:dir|dirname|abs|abspath|realpath|clean|normali[sz]e|normpath|GetFullPath|GetDirectoryName)$/i;
const MODULE_OF_PATHS = /(?:^|[./:])(?:file)?paths?$/i;
const FOLDER = /(?:dir|directory|folder|root)$/i;
const MAX_NESTED_CALLS = 2;
/** These hand the text on, or write it where it does no harm. */
const TAKES_ANY_TEXT =
  /^(?:log|debug|info|warn|warning|error|fatal|trace|assert|expect|append|add|push|concat|join|format|translate|replace|split|equals|contains|_{1,2})(?:f|ln|line)?$/i;
const DEFENDS = /escape|saniti[sz]|purif|encode|strip|^sprintf$/i;
const RESPONSE = /^\$?(?:res|resp|response|reply|w|rw)$/i;
const WRITES_A_BODY = /^(?:send|end|write(?:_?string)?|print(?:f|ln)?|html)$/i;
const REDIRECTS = /(?:^|_|send)redirect(?:_?to)?$/i;
const MAX_CALLS_ON_RESPONSE = 3;

type Decision = Pick<Guess, "sign"> & { role: FlawClass };

export class SinkSigns {
  constructor(
    private readonly linker: Linker,
    private readonly languagesOf: TraceSetting["languagesOf"],
  ) {}

  #isOfPaths({ receiver }: Site): boolean {
    const { graph } = this.linker;
    return MODULE_OF_PATHS.test(graph.text(graph.original(receiver)));
  }

  #isJoinedPath(value: Value, depth: number): boolean {
    const { graph, contents } = this.linker;
    if (graph.op(value) === Op.Concat) {
      const [folder = NONE, next = NONE] = graph.inputs(value);
      return graph.op(folder) !== Op.Text && FOLDER.test(graph.text(folder)) && !graph.text(next).startsWith(" ");
    }
    const site = graph.op(value) === Op.Call ? this.linker.siteOf(value) : undefined;
    if (!site?.args.length || !this.#isOfPaths(site)) return false;
    if (site.args.length > 1) return JOINS_PATHS.test(site.name);
    if (depth === MAX_NESTED_CALLS || !ENDS_A_PATH.test(site.name)) return false;
    return contents.throughCallers(site.args[0]).some((one) => this.#holdsJoinedPath(one, depth + 1));
  }

  #holdsJoinedPath(value: Value, depth = 0): boolean {
    return this.linker.contents.definitionsOf(value).some((one) => this.#isJoinedPath(one, depth));
  }

  #classOfValue(value: Value): FlawClass | undefined {
    const text = this.linker.contents.textOf(value);
    if (text !== HOLE && text.includes(HOLE)) {
      const written = FLAW_CLASSES.find((one) => hasClass(this.languagesOf(text), one));
      if (written) return written;
      if (SHELL_LINE.test(text)) return "command";
      if (FILE_PATH.test(text)) return "path";
    }
    return this.#holdsJoinedPath(value) ? "path" : undefined;
  }

  /** For a value that was joined into a query, markup, a shell line or a path, here or by a caller. */
  #classOfText({ site, value }: UnknownValue): FlawClass | undefined {
    if (this.#isOfPaths(site) || TAKES_ANY_TEXT.test(site.name) || DEFENDS.test(site.name)) return undefined;
    const classes = this.linker.contents.throughCallers(value).map((one) => this.#classOfValue(one));
    return classes.find(Boolean);
  }

  /** As `res` and `res.status(404)` are. */
  #isResponse(value: Value, depth = 0): boolean {
    const { graph } = this.linker;
    const object = graph.original(value);
    if (graph.op(object) !== Op.Call) return graph.op(object) === Op.Parameter && RESPONSE.test(graph.text(object));
    return depth < MAX_CALLS_ON_RESPONSE && this.#isResponse(this.linker.siteOf(object).receiver, depth + 1);
  }

  #classOfResponse({ site, value, question, hasDescribedHolder }: UnknownValue): FlawClass | undefined {
    const { graph } = this.linker;
    if (hasDescribedHolder || !site.isCall) return undefined;
    const isText = !this.#isResponse(value) && ![Op.Object, Op.List].includes(graph.op(graph.original(value)));
    if (REDIRECTS.test(site.name))
      return isText && !REQUEST.test(graph.text(graph.original(value))) ? "redirect" : undefined;
    const isBody = isText && question.argument === "0" && WRITES_A_BODY.test(site.name);
    return isBody && this.#isResponse(site.receiver) ? "xss" : undefined;
  }

  #decide(argument: Guessed<UnknownValue>): Decision | undefined {
    if (argument.value === argument.site.receiver) return undefined;
    const ofText = this.#classOfText(argument);
    if (ofText) return { role: ofText, sign: "text" };
    const ofResponse = this.#classOfResponse(argument);
    return ofResponse && { role: ofResponse, sign: "response" };
  }

  /** Takes the argument for a sink, where the code shows more than the guesser was sure of. */
  withSign(argument: Guessed<UnknownValue>): Guessed<UnknownValue> {
    const decision = this.#decide(argument);
    if (!decision || decision.role === argument.guess.role) return argument;
    return { ...argument, guess: { ...argument.guess, ...decision, suspected: decision.role } };
  }
}
