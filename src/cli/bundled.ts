// The entry of the bundle. Each thread sets up only the part that it asks for.

export * from "../scan/threads/jobs.js";
export const openProgram = () => import("./scanning-commands.js");
