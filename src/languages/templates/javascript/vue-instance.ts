import { type Code, type CodeOf, DEFAULT_EXPORT, type Entry, type FileCode, THIS } from "../../../flow/ir/code.js";
import { member, UNKNOWN } from "../../common/build.js";
import { everyIn } from "../search.js";
import { anyProps, calleeName, MARKUP, prop, untyped, variableOf } from "./components.js";

// Vue makes one object of a component's props, data, computed values and methods, and its markup sees that object.

const MAKES_REF = /^(?:ref|shallowRef|computed|toRef|defineModel|useState|useStorage|useLocalStorage|computedAsync)$/;
/** The globals that Vue lets markup use, and the names that the markup was translated with. */
const GLOBALS =
  /^(?:__template|document|Math|Number|Date|Array|Object|Boolean|String|RegExp|Map|Set|JSON|Intl|parseInt|parseFloat|isNaN|isFinite|(?:en|de)codeURI(?:Component)?)$/;

/** The object in `export default {}`, in `defineComponent({})` or in `Vue.extend({})`, or the exported class. */
function optionsOf({ body }: FileCode): CodeOf<"object" | "class"> | undefined {
  const assignments = everyIn(body, "assign");
  const exported = assignments.find(
    ({ target }) => target.kind === "member" && target.object.kind === "exports" && target.name === DEFAULT_EXPORT,
  );
  let value = untyped(exported?.value ?? UNKNOWN);
  const variable = variableOf(value);
  if (variable) value = untyped(assignments.find(({ target }) => variableOf(target) === variable)?.value ?? UNKNOWN);
  if (value.kind === "call") value = untyped(value.args.at(-1)?.value ?? UNKNOWN);
  return value.kind === "object" || value.kind === "class" ? value : undefined;
}

function propsIn(declared: Code): Entry[] {
  const items = declared.kind === "list" || declared.kind === "object" ? declared.entries : [];
  const names = items.flatMap(({ name, value }) => name ?? (value.kind === "constant" ? String(value.value) : []));
  return names.map((name) => ({ name, value: prop(declared, name) }));
}

function getter(value: Code): Code {
  const read = value.kind === "object" ? (value.entries.find(({ name }) => name === "get")?.value ?? value) : value;
  if (read.kind === "function") read.code.facts.isGetter = true;
  return read;
}

/** Makes the object that `data` or `setup` returns into assignments to the instance. */
function assignReturned(option: CodeOf<"function">): void {
  const inner = new Set(everyIn(option.code.body, "function").flatMap((fn) => everyIn(fn, "jump")));
  for (const returned of everyIn(option.code.body, "jump")) {
    const value = untyped(returned.value ?? UNKNOWN);
    if (inner.has(returned) || value.kind !== "object") continue;
    // An arrow function has no `this` of its own.
    option.code.receiver ??= option.code.scope.declare(THIS);
    const self: Code = { kind: "name", name: THIS, scope: option.code.scope, line: value.line };
    const body = value.entries.map(({ name, value: field }): Code => {
      const line = field.line || value.line;
      return name ? { kind: "assign", target: member({ line }, self, name), value: field, line } : field;
    });
    Object.assign(returned, { kind: "block", body, line: value.line });
  }
}

function membersOf(entry: Entry): Entry[] {
  const value = untyped(entry.value);
  if (entry.name === "props") return propsIn(value);
  if (value.kind === "function" && /^(?:data|setup|asyncData)$/.test(entry.name ?? "")) assignReturned(value);
  if (value.kind !== "object") return [entry];
  if (entry.name === "computed") return value.entries.map((one) => ({ ...one, value: getter(one.value) }));
  // A watcher has the name of what it watches.
  if (entry.name === "watch") return value.entries.map((one) => ({ ...one, name: `watch ${one.name}` }));
  return entry.name === "methods" ? value.entries : [entry];
}

/** Markup reads a ref without `.value`, so the script is made to do the same. */
function unwrapRefs({ body }: FileCode): void {
  const assignments = everyIn(body, "assign");
  const refs = new Set(
    assignments
      .filter(({ value }) => MAKES_REF.test(calleeName(untyped(value)) ?? ""))
      .map(({ target }) => variableOf(target)),
  );
  refs.delete(undefined);
  const reads = everyIn(body, "member").filter(({ object, name }) => name === "value" && refs.has(variableOf(object)));
  for (const read of reads) Object.assign(read, read.object);
  const unwrapped = new Set<Code>(reads);
  for (const { target } of assignments) {
    const variable = unwrapped.has(target) && variableOf(target);
    if (!variable) continue;
    variable.assignments++;
    variable.isShared = true;
  }
}

function defineProps(file: FileCode): void {
  const calls = everyIn(file.body, "call");
  const definitions = calls.filter((one) => /^(?:defineProps|withDefaults)$/.test(calleeName(one) ?? ""));
  for (const definition of definitions) Object.assign(definition, anyProps(definition, file));
  for (const model of calls.filter((one) => calleeName(one) === "defineModel")) {
    const [{ value: name } = { value: UNKNOWN }] = model.args;
    Object.assign(model, prop(model, name.kind === "constant" ? String(name.value) : "modelValue"));
  }
}

export function joinInstance(file: FileCode, isSetup: boolean): void {
  const definition = everyIn(file.body, "assign").find(
    ({ target }) => target.kind === "name" && target.name === MARKUP,
  );
  if (definition?.value.kind !== "function") return;
  const markup = definition.value;
  markup.code.facts.name = null;
  unwrapRefs(file);
  defineProps(file);
  const options = isSetup ? undefined : optionsOf(file);
  for (const name of everyIn(markup, "name")) {
    const variable = variableOf(name);
    // Only `<script setup>` shows its own variables to the markup.
    const isVisible = variable && (isSetup || variable.scope !== file.scope);
    if (isVisible || GLOBALS.test(name.name)) continue;
    const isProp = !options && !name.name.startsWith("$");
    Object.assign(name, isProp ? prop(name, name.name) : member(name, { ...name, name: THIS }, name.name));
  }
  if (!options) return;
  definition.value = UNKNOWN;
  if (options.kind === "object")
    options.entries = [...options.entries.flatMap(membersOf), { name: MARKUP, value: markup }];
  else options.code.members.push({ name: MARKUP, value: markup });
}
