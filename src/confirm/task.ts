import { z } from "zod";

/** What every request of one kind starts with, and the JSON schema that its reply must follow. */
export interface Brief {
  name: string;
  instructions: string;
  schema: Record<string, unknown>;
}

/** A kind of question that a model can be asked. */
export interface Task<Question, Reply> extends Brief {
  promptOf(question: Question): string;
  /** Throws unless the text answers this question. What it returns is cached as JSON, and parsed again. */
  parse(text: string, question: Question): Reply;
}

export function jsonSchemaOf(reply: z.ZodType): Brief["schema"] {
  const { $schema, ...schema } = z.toJSONSchema(reply);
  return schema;
}

/** `kind` names the reply in the error: "a verdict". */
export function parseAs<Reply>(text: string, reply: z.ZodType<Reply>, kind: string): Reply {
  try {
    return reply.parse(JSON.parse(text));
  } catch {
    throw new Error(`the reply is not ${kind} in the form asked for`);
  }
}
