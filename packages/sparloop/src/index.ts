export * from "./entries/index";
