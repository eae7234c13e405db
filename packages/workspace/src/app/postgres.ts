import type { ServicePlan } from "./service";

/** Distributions keep the server's programs off PATH. */
const FOLDERS =
  "/usr/lib/postgresql/*/bin /usr/pgsql-*/bin /opt/homebrew/opt/postgresql*/bin /usr/local/opt/postgresql*/bin";

/** A command that succeeds where `database: "postgres"` can be had. */
export const HAS_POSTGRES: string = `command -v initdb || ls ${FOLDERS} 2>/dev/null | grep -x initdb`;

const START = `
set -e
for bin in ${FOLDERS}; do
  if [ -x "$bin/initdb" ]; then PATH="$bin:$PATH"; fi
done
command -v initdb >/dev/null || { echo "PostgreSQL is not installed: there is no initdb. Install it, or use SQLite."; exit 127; }
data="$DATA_DIR/postgres"
mkdir -p "$data"
cd "$data"
as=
if [ "$(id -u)" = 0 ]; then
  chmod a+x "$DATA_DIR"
  chown nobody "$data"
  as="setpriv --reuid=nobody --regid=$(id -g nobody) --clear-groups"
fi
[ -f PG_VERSION ] || $as initdb --pgdata="$data" --username=postgres --auth=trust --encoding=UTF8 --locale=C --no-sync >/dev/null
rm -f postmaster.pid
exec $as postgres -D "$data" -p "$PORT" -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off`;

/** What `database: "postgres"` stands for: a server of the instance's own, with its files under `DATA_DIR`. */
export const POSTGRES: { service: ServicePlan; url: string } = {
  service: { name: "postgres", start: START, ready: /ready to accept connections/ },
  url: "postgresql://postgres@127.0.0.1:$POSTGRES_PORT/postgres",
};
