import { canonical } from "./rules";

const FAILED =
  /refused|unreachable|ENETUNREACH|EPERM|not permitted|(failed to|could ?n.?t|can ?n?.?t|unable to) connect/i;
const HOST = String.raw`localhost|::1|\d+(?:\.\d+){3}|(?:[a-z\d-]+\.)+[a-z]{2,}`;
/** As in `127.0.0.1:5432`, `"localhost" (::1), port 5432` and `host='localhost', port=5432`. */
const ADDRESS = new RegExp(String.raw`(?<![\w./-])(${HOST})(?:\]?:|["')]*,? port[ =])(\d{2,5})(?!:?\d)`, "gi");

/**
 * The addresses that some output says could not be connected to. Where the sandbox has no way to an address at all,
 * the kernel turns the connection down and only the program knows of it.
 */
export function failedAddresses(output: string): { host: string; port: number }[] {
  const lines = output
    .slice(-64_000)
    .split("\n")
    .filter((line) => FAILED.test(line) && !line.includes("The network policy"));
  const found = lines.flatMap((line) => [...line.slice(0, 500).matchAll(ADDRESS)]);
  const addresses = found.map(([, host = "", port]) => ({ host: canonical(host), port: Number(port) }));
  return [...new Map(addresses.map((address) => [JSON.stringify(address), address])).values()].slice(0, 10);
}
