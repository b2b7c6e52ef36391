import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Marker, markerSchema, statedIn } from "../../src/detectors/components/stated.js";
import { compareVersions, isPrerelease, versionIn } from "../../src/detectors/components/versions.js";

const seeded = { seed: 16, numRuns: 500 };

test.each([
  ["Acme 1.1.1d  10 Sep 2019", "1.1.1d"],
  ["1.0.2k-fips", "1.0.2k"],
  ["1.0.1g-dev", "1.0.1g-dev"],
  ["7.64.0-DEV", "7.64.0-dev"],
  ["1.9.0_DEV", "1.9.0-dev"],
  ["2.6.0rc1", "2.6.0-rc1"],
  ["Acme 2.0.0-beta1", "2.0.0-beta1"],
  ["3.0.0-rc.2", "3.0.0-rc2"],
  ["9f  14-Jan-2024", "9f"],
  ["8.9p1", "8.9p1"],
  ["4.2.8-p15", "4.2.8p15"],
  ["V10.4.3+", "10.4.3"],
  ["r131", "131"],
  ["2_4_1", "2.4.1"],
  ["2.1.12-stable", "2.1.12"],
  ["1.4 development build", "1.4"],
  ["pack2 1.0.8, 13-Jul-2019", "1.0.8"],
  ["libpack2_1.9.0", "1.9.0"],
  ["libpack1.6.37", "1.6.37"],
  ["@PACK2_VERSION@", null],
  ["", null],
])("the version in %j is %s", (text, version) => {
  expect(versionIn(text)).toBe(version);
});

describe("the order of versions", () => {
  test.each([
    "0.9.8 0.9.8a 0.9.8z 0.9.8za 0.9.8zh 1.0.0",
    "1.0.1f 1.0.1g-dev 1.0.1g 1.0.2-beta1 1.0.2",
    "1.2.9 1.2.10 1.2.10.1 1.10",
    "2.0-dev 2.0-alpha 2.0-beta2 2.0-beta10 2.0-pre1 2.0rc1 2.0",
    "6b 8 8d 9 9f 10",
    "8.9 8.9p1 8.9p2 8.9p10 9.0",
    "0.53.1 2011.54 2024.85",
  ])("%s", (line) => {
    const versions = line.split(" ");
    expect(versions.toReversed().sort(compareVersions)).toEqual(versions);
  });

  test.each([
    ["1.2", "1.2.0"],
    ["4.04", "4.4"],
    ["2.6.0rc1", "2.6.0-RC.1"],
    ["2.1.12-stable", "2.1.12"],
    ["v1.3", "1.3"],
  ])("%s is %s", (a, b) => {
    expect(compareVersions(a, b)).toBe(0);
  });

  const release = fc
    .tuple(fc.array(fc.nat(11), { minLength: 1, maxLength: 4 }), fc.constantFrom("", "", "a", "z", "za", "p1", "p12"))
    .map(([numbers, letters]) => numbers.join(".") + letters);
  const stage = fc.constantFrom("-dev", "_DEV", "-alpha", "-beta2", "-beta.10", "-pre1", " rc1");
  const version = fc.oneof(
    release,
    fc.tuple(release, stage).map((parts) => parts.join("")),
  );

  test("is total", () => {
    const property = fc.property(fc.array(version, { maxLength: 12 }), (versions) => {
      const sorted = versions.toSorted(compareVersions);
      for (const [at, a] of sorted.entries())
        for (const b of sorted.slice(at)) {
          expect(compareVersions(a, b)).toBeLessThanOrEqual(0);
          expect(Math.sign(compareVersions(a, b)) + Math.sign(compareVersions(b, a))).toBe(0);
        }
    });
    fc.assert(property, seeded);
  });

  test("puts a prerelease after every earlier release, and before its own", () => {
    const property = fc.property(release, stage, release, (own, suffix, other) => {
      expect([isPrerelease(own), isPrerelease(own + suffix)]).toEqual([false, true]);
      expect(compareVersions(other, own + suffix) < 0).toBe(compareVersions(other, own) < 0);
      expect(compareVersions(own + suffix, own)).toBeLessThan(0);
    });
    fc.assert(property, seeded);
  });

  test("is kept when a version is read from a text", () => {
    const property = fc.property(version, (written) => {
      const read = versionIn(`"pack2 ${written}, 1 May 2020"`) ?? "none";
      expect(compareVersions(read, written)).toBe(0);
      expect(versionIn(read)).toBe(read);
    });
    fc.assert(property, seeded);
  });
});

describe("a stated version", () => {
  const whole = { file: "pack.h", macro: "PACK_VERSION" };
  const numbers = { file: "pack.h", macros: ["PACK_MAJOR", "PACK_MINOR"] };
  const pattern = { file: "Makefile", pattern: String.raw`^MAJOR = (\d+)\s+MINOR = (\d+)(?:\s+MICRO = (\d+))?` };

  test.each<[string, Marker, string, string | null]>([
    ["in a string", whole, '#define PACK_VERSION "1.2.11"', "1.2.11"],
    ["indented, on the next line", whole, ' #  define PACK_VERSION \\\r\n  "1.2.11"\r\n', "1.2.11"],
    ["after a longer name", whole, '#define PACK_VERSION_NUM 0x12b0\n#define PACK_VERSION "1.2"', "1.2"],
    ["with a prefix", whole, '#define MY_PACK_VERSION "1.2"', "1.2"],
    ["with a prefix and without", whole, '#define MIN_PACK_VERSION "1.0"\n#define PACK_VERSION "1.2"', "1.2"],
    ["commented out", whole, '// #define PACK_VERSION "1.2"', null],
    ["in a template", whole, '#define PACK_VERSION "@PACK2_VERSION@"', null],
    ["in a fork", { ...whole, unless: "PACKNG" }, '#define PACKNG 2\n#define PACK_VERSION "1.2"', null],
    ["in the original of a fork", { ...whole, unless: "PACKNG" }, '#define PACK_VERSION "1.2"', "1.2"],
    ["in numbers", numbers, '#define PACK_MINOR "0"\n#define PACK_MAJOR ( 10U ) /* 9 */', "10.0"],
    ["with a number missing", numbers, "#define PACK_MAJOR 1\n#define PACK_MINOR OTHER", null],
    ["by a pattern", pattern, "NAME = pack\r\nMAJOR = 1\r\nMINOR = 0\r\nMICRO = 4\r\n", "1.0.4"],
    ["by a pattern with an unused group", pattern, "MAJOR = 1\nMINOR = 0\n", "1.0"],
    ["by a pattern that is not there", pattern, "all: pack\n", null],
  ])("%s", (_, marker, text, version) => {
    expect(statedIn(text, marker)).toBe(version);
  });

  test.each(["version (", String.raw`version \d+`])("cannot be read by the pattern %s", (faulty) => {
    expect(() => markerSchema.parse({ file: "pack.h", pattern: faulty })).toThrow("regular expression with a group");
  });
});
