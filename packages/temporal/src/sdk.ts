import { messageOf, SparloopError } from "@sparloop/core";

/** The module `@temporalio/activity`. */
export type ActivitySdk = typeof import("@temporalio/activity");

/** Where a fleet's Temporal server is. */
export interface TemporalAddress {
  /** Such as `localhost:7233`. */
  address: string;
  /** By default, `default`. */
  namespace?: string;
  /** The task queue that the workers poll. By default, `sparloop`. */
  queue?: string;
  /** For a server that asks for one. It turns TLS on. */
  apiKey?: string;
  /** Whether to use TLS, or the certificates to use it with. */
  tls?: boolean | { serverRootCACertificate?: Uint8Array; clientCertPair?: { crt: Uint8Array; key: Uint8Array } };
}

/** Handles a failure to import Temporal's packages, which are optional peers. */
export function notInstalled(what: string, names: string[]): (cause: unknown) => never {
  return (cause) => {
    const command = `npm install ${names.map((name) => `@temporalio/${name}`).join(" ")}`;
    throw new SparloopError("misuse", `${what} needs Temporal's SDK, which did not load. Run: ${command}`, { cause });
  };
}

/** Handles a failure to connect. */
export function unreachable(address: string): (cause: unknown) => never {
  return (cause) => {
    const message = `Temporal did not answer at ${address}. Check the address, or start a server with \`temporal server start-dev\`.\n${messageOf(cause)}`;
    throw new SparloopError("misuse", message, { cause });
  };
}
