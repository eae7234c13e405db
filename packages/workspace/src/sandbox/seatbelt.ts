import type { SandboxCommand } from "./sandbox";

/** Where people and other programs keep their files. */
const PRIVATE = ["/Users", "/Volumes", "/private/tmp", "/private/var/folders", "/private/var/root"];

/** What looking up users and hosts, and checking certificates, needs. The keychain and launchd are not among them. */
const SERVICES = [
  "com.apple.system.opendirectoryd.libinfo",
  "com.apple.system.opendirectoryd.membership",
  "com.apple.system.notification_center",
  "com.apple.system.logger",
  "com.apple.logd",
  "com.apple.bsd.dirhelper",
  "com.apple.trustd.agent",
  "com.apple.FSEvents",
  "com.apple.SystemConfiguration.configd",
  "com.apple.SystemConfiguration.DNSConfiguration",
];

/** The arguments that have `sandbox-exec` enforce a policy. Paths go in as parameters, so none can alter the profile. */
export function seatbeltArgs({ cwd, files: { writable, readable, hidden, mounts } }: SandboxCommand): string[] {
  const parameters: string[] = [];
  const subpath = (path: string): string => `(subpath (param "P${parameters.push(path) - 1}"))`;
  const byPath: [path: string, rule: string][] = [
    ...[...PRIVATE, ...hidden].map((path) => rule(path, "deny file-read-data file-write*")),
    ...readable.map((path) => rule(path, "allow file-read-data")),
    ...writable.map((path) => rule(path, "allow file-read-data file-write*")),
    ...mounts.map(({ at }) => rule(at, "deny file-write*")),
  ];
  const profile = [
    "(version 1)",
    "(deny default)",
    "(allow process-exec process-fork sysctl-read file-read* ipc-posix* ipc-sysv* system-socket pseudo-tty)",
    "(allow signal process-info* (target same-sandbox))",
    `(allow mach-lookup ${SERVICES.map((name) => `(global-name "${name}")`).join(" ")})`,
    '(allow file-write-data file-ioctl (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))',
    '(allow network-bind network-inbound (local ip "*:*"))',
    '(allow network-outbound (remote ip "*:*") (literal "/private/var/run/mDNSResponder"))',
    `(allow network* ${writable.map(subpath).join(" ")})`,
    // The last rule that matches decides, so the deepest path goes last.
    ...byPath.sort(([a], [b]) => a.length - b.length).map(([path, action]) => `(${action} ${subpath(path)})`),
  ].join("\n");
  const enter = ["/bin/sh", "-c", 'cd "$0" && exec "$@"', cwd];
  return [...parameters.flatMap((path, index) => ["-D", `P${index}=${path}`]), "-p", profile, ...enter];
}

function rule(path: string, action: string): [string, string] {
  return [path, action];
}
