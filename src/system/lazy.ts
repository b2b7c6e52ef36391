// Values that cost nothing until they are read, and otherwise behave as plain ones.

/** An object whose fields are each made when first read. */
export function lazyFields<T extends object>(makers: { [Name in keyof T]: () => T[Name] }): T {
  const fields = {} as T;
  const plain = { enumerable: true, configurable: true };
  for (const name of Object.keys(makers) as (keyof T)[]) {
    Object.defineProperty(fields, name, {
      ...plain,
      get() {
        fields[name] = makers[name]();
        return fields[name];
      },
      set: (value) => Object.defineProperty(fields, name, { ...plain, writable: true, value }),
    });
  }
  return fields;
}

/** As `{ ...first, ...second }`, but without reading the fields of `first`. */
export function withFields<A extends object, B extends object>(first: A, second: B): A & B {
  const makers = Object.keys(first).map((name) => [name, () => first[name as keyof A]]);
  return Object.assign(lazyFields<A>(Object.fromEntries(makers)), second);
}

/** An array whose items are each made when first read. It cannot be sent to another thread. */
export function lazyList<T>(length: number, make: (at: number) => T): T[] {
  const items = new Array<T>(length);
  const filled = (key: string | symbol) => {
    const at = typeof key === "string" ? Number(key) : NaN;
    if (at >= 0 && at < length && !(at in items)) items[at] = make(at);
    return items;
  };
  return new Proxy(items, {
    get: (_, key) => Reflect.get(filled(key), key),
    has: (_, key) => Reflect.has(filled(key), key),
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(filled(key), key),
    ownKeys() {
      for (let at = 0; at < length; at++) filled(String(at));
      return Reflect.ownKeys(items);
    },
  });
}

/** A function whose code is loaded when it is first called. */
export function lazyFunction<F extends (...args: never[]) => Promise<unknown>>(load: () => Promise<F>): F {
  return (async (...args) => (await load())(...args)) as F;
}

/** Something that is worked out from an object, such as its index, unless a quicker way was given for that very object. */
export class Derived<From extends object, T> {
  readonly #given = new WeakMap<From, () => T>();

  constructor(readonly make: (from: From) => T) {}

  of(from: From): T {
    return this.#given.get(from)?.() ?? this.make(from);
  }

  give(from: From, read: () => T): void {
    this.#given.set(from, read);
  }
}
