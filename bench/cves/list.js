import { readCveList, rowsOfPart, SHIPPED_LIST } from "../../dist/lab/cves/list.js";

export const developmentCves = rowsOfPart((await readCveList(SHIPPED_LIST)).rows, "development");
