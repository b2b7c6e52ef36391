import type { Conventions } from "../../flow/link/conventions.js";
import { CONSTRUCTOR } from "../common/classes.js";

export const csharpConventions: Conventions = {
  constructorName: CONSTRUCTOR,
  libraryIn: /^\w+(?:\.\w+)?/,
  types: {
    scalar:
      /^(?:u?(?:int|long|short)|float|double|decimal|bool|void|U?Int(?:16|32|64)|Double|Decimal|Boolean|Guid|Date(?:Time|TimeOffset|Only)|TimeSpan|CancellationToken)$/,
    channel: /Writer$/,
    function: /(?:Func|Action|Predicate|Delegate|Handler|Callback)$/,
  },
};
