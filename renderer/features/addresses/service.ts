export { anchorMarks, groupAt, oddEvenPlan, site, streetAt, streetNames, streetPath } from "./worker/editing.ts";
export { goTo, visitsToAll } from "./worker/interior.ts";
export { details, placeAt, plateSteps } from "./worker/places.ts";
export { searchAnswer, treeRows, treeStep } from "./worker/tree.ts";
