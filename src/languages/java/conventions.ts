import type { Conventions } from "../../flow/link/conventions.js";
import { CONSTRUCTOR } from "../common/classes.js";

export const javaConventions: Conventions = {
  constructorName: CONSTRUCTOR,
  libraryIn: /^[a-z]\w*(?:\.[a-z]\w*){0,2}/,
  types: {
    scalar:
      /^(?:long|short|float|double|boolean|void|number|Integer|Long|Short|Float|Double|Boolean|Number|Big(?:Decimal|Integer)|UUID|Date|Instant|Duration|(?:Local|Zoned|Offset)(?:Date|Time|DateTime)|Timestamp|Class)$/,
    channel: /(?:Writer|OutputStream|PrintStream|Appendable)$/,
    function: /(?:Function|Consumer|Supplier|Operator|Predicate|Callable|Runnable|Callback|Handler|Action)$/,
  },
};
