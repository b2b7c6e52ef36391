// The entry of the bundle. Each thread sets up only the part that it asks for.

export const openProgram = () => import("./scanning-commands.js");
export const openJob = () => import("../scan/analyse/job.js");
