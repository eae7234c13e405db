export { standInStarter } from "./start";
