export { HAS_POSTGRES } from "./app/postgres";
export { externalApp } from "./app/stand-ins";
export { openFolder } from "./folder";
export { place } from "./git/place";
export { placeFromRemote, pushWork } from "./git/remote";
export { inspectFolder, prepareRepository } from "./git/repository";
export { type Leftover, listLeftovers, removeLeftover } from "./leftovers";
export { detectSandbox } from "./sandbox/sandbox";
export { checkoutCommit, openWorkspace } from "./workspace";
