export * from "./files";
export * from "./paths";
export * from "./processes";
export * from "./watchdog";
