export * from "./as-script";
export * from "./files";
export * from "./paths";
export * from "./processes";
export * from "./sockets";
export * from "./usage";
export * from "./watchdog";
