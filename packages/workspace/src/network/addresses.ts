import { BlockList, isIPv6 } from "node:net";

/** Where an address leads. */
export type AddressKind = "machine" | "link-local" | "local" | "public";

const RANGES: [AddressKind, string[]][] = [
  ["machine", ["127.0.0.0/8", "0.0.0.0/8", "::/127"]],
  ["link-local", ["169.254.0.0/16", "fe80::/10"]],
  ["local", ["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "192.0.0.0/24", "224.0.0.0/3"]],
  ["local", ["fc00::/7", "fec0::/10", "ff00::/8", "64:ff9b:1::/48"]],
];

/** VPN clients answer every public name with an address from this range, and give their interface one too. */
const STANDING_FOR_PUBLIC = "198.18.0.0/15";

/** The IPv6 prefixes whose last 32 bits are an IPv4 address that they lead to. */
const CARRYING_IPV4 = ["::ffff:0:0/96", "64:ff9b::/96", "::/96"];

/** Classifies an IP address. `own` has the machine's addresses with their prefix lengths, such as `192.168.1.5/24`. */
export function kindOf(address: string, own: string[] = []): AddressKind {
  const plain = unwrapped(address.replace(/%.*/, ""));
  if (own.some((cidr) => isIn(plain, cidr.replace(/\/\d+$/, "")))) return "machine";
  const kind = RANGES.find(([, ranges]) => ranges.some((range) => isIn(plain, range)))?.[0];
  if (kind) return kind;
  return own.some((cidr) => isIn(plain, cidr)) && !isIn(plain, STANDING_FOR_PUBLIC) ? "local" : "public";
}

function unwrapped(address: string): string {
  if (!isIPv6(address) || isIn(address, "::/127") || !CARRYING_IPV4.some((range) => isIn(address, range)))
    return address;
  const groups = new URL(`http://[${address}]`).hostname.slice(1, -1).split(":").slice(-2);
  return groups.flatMap((group) => [Number(`0x0${group}`) >> 8, Number(`0x0${group}`) & 255]).join(".");
}

function isIn(address: string, range: string): boolean {
  const [base = "", bits] = range.split("/");
  if (isIPv6(base) !== isIPv6(address)) return false;
  const family = isIPv6(base) ? "ipv6" : "ipv4";
  const list = new BlockList();
  list.addSubnet(base, Number(bits ?? (isIPv6(base) ? 128 : 32)), family);
  return list.check(address, family);
}
