export { Encyclopedia } from "./Encyclopedia";
export { lookUp } from "./reader";
