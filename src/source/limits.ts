// docs/formats.md states these.
export const MAX_FILE_BYTES = 16 * 2 ** 20;
export const MAX_TOKENS = 4_000_000;
export const MAX_NESTING = 1_000;
/** Lines of code of one language in a tree. More are linked in parts. */
export const MAX_LINKED_LINES = 500_000;
