// Stores the default pack's indexes, ready to search. It runs after tsc.
import { rmSync } from "node:fs";
import { INDEX_FOLDER } from "../dist/pack/indexes.js";
import { storeIndexes } from "../dist/pack/store.js";

rmSync(INDEX_FOLDER, { recursive: true, force: true });
await storeIndexes("default");
