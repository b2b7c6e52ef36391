import type { ModelLanguage } from "../../../flow/models/vocabulary.js";
import type { Signature } from "../../../flow/trace/signature.js";

type Names = Pick<Signature, "library" | "owner" | "member">;

/** Splits a model's symbol as code would show it. */
export function namesIn(language: ModelLanguage, symbol: string): Names {
  const parts = symbol.replace(/^\*\.|\(\)|\.#\d|\.(?:<init>|__init__|__construct)$/g, "").split(/\.(?![^/]*\/)/);
  const member = parts.pop() as string;
  const isConstructor = language === "java" && /^[A-Z]/.test(member);
  const hasOwner = !isConstructor && (/^[A-Z$]/.test(parts.at(-1) ?? "") || /\(\)\.[^.]+$/.test(symbol));
  const owner = hasOwner ? (parts.pop() ?? "") : "";
  return { library: parts.join("."), owner, member };
}
