// A worker sets up only the code of the job that it is given.

export const openAnalysing = () => import("../analyse/job.js");
export const openTracing = () => import("../decide/job.js");
