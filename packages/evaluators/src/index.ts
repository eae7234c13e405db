export { type CodeOptions, code } from "./code/code";
export { readContract } from "./contract-file/read-contract";
