import { expect, test, vi } from "vitest";
import { lazyFields, lazyList, withFields } from "../src/system/lazy.js";

test("a lazy field is made once, when it is read, and can be replaced", () => {
  const make = vi.fn(() => [1]);
  const fields = lazyFields({ list: make, other: () => 2 });
  const more = withFields(fields, { other: 3 });
  expect([more.other, fields.other, make.mock.calls.length]).toEqual([3, 2, 0]);
  expect(more.list).toBe(fields.list);
  expect(make).toHaveBeenCalledTimes(1);
  fields.list = [4];
  expect(structuredClone(fields)).toEqual({ list: [4], other: 2 });
});

test("a lazy list makes only the items that are read, and is otherwise an array", () => {
  const make = vi.fn((at: number) => ({ at }));
  const list = lazyList(3, make);
  expect(list[1]).toBe(list[1]);
  expect([list[3], list[-1], list.length, make.mock.calls]).toEqual([undefined, undefined, 3, [[1]]]);
  const plain = [{ at: 0 }, { at: 1 }, { at: 2 }];
  const fresh = () => lazyList(3, make);
  for (const copy of [[...fresh()], fresh().filter(Boolean), Object.values(fresh()), plain.slice(3).concat(fresh())])
    expect(copy).toEqual(plain);
  expect(JSON.stringify(fresh())).toBe(JSON.stringify(plain));
});
