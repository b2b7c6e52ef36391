import protobuf from "protobufjs";

// The fields of https://github.com/onnx/onnx/blob/main/onnx/onnx.proto that kenscan writes.
const Model = protobuf
  .parse(`
    syntax = "proto2";
    message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated Opset opsets = 8; }
    message Opset { optional string domain = 1; optional int64 version = 2; }
    message Graph {
      repeated Node nodes = 1; optional string name = 2; repeated Tensor constants = 5;
      repeated Value inputs = 11; repeated Value outputs = 12;
    }
    message Node {
      repeated string inputs = 1; repeated string outputs = 2; optional string operator = 4;
      repeated Attribute attributes = 5; optional string domain = 7;
    }
    message Attribute {
      optional string name = 1; optional float real = 2; optional int64 integer = 3; repeated int64 integers = 8;
      optional int32 kind = 20;
    }
    message Tensor { repeated int64 shape = 1; optional int32 element = 2; optional string name = 8; optional bytes data = 9; }
    message Value { optional string name = 1; optional Type type = 2; }
    message Type { optional TensorType tensor = 1; }
    message TensorType { optional int32 element = 1; }
  `)
  .root.lookupType("Model");

const ELEMENT = { float32: 1, uint8: 2, int8: 3, int32: 6, int64: 7 };
const VENDOR = "com.microsoft";

type Constant = Float32Array | Uint8Array | Int8Array | Int32Array | BigInt64Array;
type Attributes = Record<string, number | number[] | { real: number }>;

function elementOf(values: Constant): number {
  if (values instanceof Float32Array) return ELEMENT.float32;
  if (values instanceof Uint8Array) return ELEMENT.uint8;
  if (values instanceof Int8Array) return ELEMENT.int8;
  return values instanceof Int32Array ? ELEMENT.int32 : ELEMENT.int64;
}

function attribute([name, value]: [string, Attributes[string]]): object {
  if (typeof value === "number") return { name, integer: value, kind: 2 };
  return Array.isArray(value) ? { name, integers: value, kind: 7 } : { name, real: value.real, kind: 1 };
}

/** Builds an ONNX model. Values are known by name, and each method returns the name of the one it makes. */
export class Graph {
  readonly #parts: Record<"nodes" | "constants" | "inputs" | "outputs", object[]> = {
    nodes: [],
    constants: [],
    inputs: [],
    outputs: [],
  };

  input(name: string, element: keyof typeof ELEMENT): string {
    this.#parts.inputs.push({ name, type: { tensor: { element: ELEMENT[element] } } });
    return name;
  }

  constant(values: Constant, shape = [values.length]): string {
    const name = `constant${this.#parts.constants.length}`;
    const data = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.#parts.constants.push({ name, shape, element: elementOf(values), data });
    return name;
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  scalar(value: number): string {
    return this.constant(Float32Array.of(value), []);
  }

  /** `operator` is an ONNX name, or one of ONNX Runtime's own after "com.microsoft.". */
  apply(operator: string, inputs: string[], attributes: Attributes = {}): string {
    const output = `value${this.#parts.nodes.length}`;
    this.#parts.nodes.push({
      operator: operator.replace(`${VENDOR}.`, ""),
      domain: operator.startsWith(VENDOR) ? VENDOR : "",
      inputs,
      outputs: [output],
      attributes: Object.entries(attributes).map(attribute),
    });
    return output;
  }

  output(name: string, value: string): void {
    this.#parts.nodes.push({ operator: "Identity", inputs: [value], outputs: [name] });
    this.#parts.outputs.push({ name, type: { tensor: { element: ELEMENT.float32 } } });
  }

  encode(): Uint8Array {
    const opsets = [
      { domain: "", version: 17 },
      { domain: VENDOR, version: 1 },
    ];
    return Model.encode({ irVersion: 8, opsets, graph: { name: "kenscan", ...this.#parts } }).finish();
  }
}
