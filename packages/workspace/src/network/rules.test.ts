import { expect, test } from "vitest";
import { kindOf } from "./addresses";
import { failedAddresses } from "./refusals";
import { canonical, networkSchema, parseRule, refusalOf } from "./rules";

test.for(
  Object.entries({
    machine: "127.0.0.1 127.9.9.9 0.0.0.0 ::1 :: ::ffff:127.0.0.1 ::ffff:7f00:1 198.51.100.7 2001:db8:1::5",
    "link-local": "169.254.1.1 fe80::1%eth0 ::ffff:169.254.1.1 64:ff9b::a9fe:101",
    local: "10.1.2.3 172.31.0.1 192.168.0.1 100.64.0.1 224.0.0.1 fd00::1 198.51.100.8 2001:db8:1::6",
    public: "203.0.113.1 172.32.0.1 100.128.0.1 2001:db8:2::1 64:ff9b::cb00:7101 198.18.0.9",
  }),
)("addresses that are %s", ([kind, addresses]) => {
  const own = ["198.51.100.7/24", "2001:db8:1::5/64", "198.18.0.1/15"];
  for (const address of addresses.split(" ")) expect([address, kindOf(address, own)]).toEqual([address, kind]);
});

test.for([
  ["a.test", 443, "203.0.113.1", {}, undefined],
  ["a.test", 443, "127.0.0.1", {}, "machine itself"],
  ["a.test", 443, "10.0.0.1", {}, "local network"],
  ["a.test", 443, "10.0.0.1", { allow: ["a.test"] }, undefined],
  ["a.test", 443, "127.0.0.1", { allow: ["a.test"] }, "machine itself"],
  ["a.test", 443, "169.254.1.1", { allow: ["a.test:443"] }, "link-local"],
  ["a.test", 443, "203.0.113.1", { only: ["*.test"] }, undefined],
  ["atest", 443, "203.0.113.1", { only: ["*.test"] }, "network.only"],
  ["localhost", 5432, "127.0.0.1", { allow: ["127.0.0.1:5432"] }, undefined],
  ["localhost", 5433, "127.0.0.1", { allow: ["localhost:5432"] }, "machine itself"],
])("%s:%s at %s under %j", ([host, port, address, { allow, only }, expected]) => {
  const policy = { rules: (allow ?? only ?? []).map(parseRule), reachesPublic: !only };
  const refusal = refusalOf({ host, port, address, kind: kindOf(address) }, policy);
  expect(refusal).toEqual(expected && expect.stringContaining(expected));
});

test("loopback has one name, however it is spelled", () => {
  const spellings = ["LOCALHOST.", "2130706433", "0x7f.1", "::1", "app.localhost"];
  expect(new Set(spellings.map(canonical))).toEqual(new Set(["localhost"]));
});

test.for(["", "localhost", "a.test/path", "a.test:99999", "10.0.0.0/8", "*"])("%j is no entry", (entry) => {
  expect(networkSchema.safeParse({ allow: [entry] }).success).toBe(false);
});

test.for([
  "Error: connect ECONNREFUSED 127.0.0.1:5432",
  'psql: error: connection to server at "localhost" (::1), port 5432 failed: Connection refused',
  "curl: (7) Failed to connect to localhost port 5432 after 0 ms",
  "dial tcp [::1]:5432: connect: connection refused",
])("the address is found in: %s", (line) => {
  expect(failedAddresses(line)).toEqual([{ host: "localhost", port: 5432 }]);
});
