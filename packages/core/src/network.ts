/**
 * What model-written code may reach, beside its own instance's services and the user's package mirrors. By default,
 * that is public addresses. `allow` adds to them, and `only` replaces them. An entry is a host, `host:port` or
 * `*.domain`. `"open"` is all that the machine can reach.
 */
export type NetworkPolicy = "open" | { allow?: string[]; only?: string[] };

/** An outside host that model-written code asked for. */
export interface NetworkContact {
  /** With its port, unless that is 80 or 443. */
  host: string;
  /** Why the policy refused it, if it did. */
  refused?: string;
}
