export { postgresBin, startPostgres } from "../../../test/postgres";
