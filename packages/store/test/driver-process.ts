// A driver that tests steer by lines: `lease ID`, `append SEQ SIZE`, and `flood SEQ SIZE`, which appends until it is killed.
import { createInterface } from "node:readline";
import type { Lease, SparloopError } from "@sparloop/core";
import { fileStore, postgresStore } from "../src/index";

const place = process.argv[2] ?? "";
const store = place.startsWith("postgres") ? postgresStore({ url: place }) : fileStore(place);
let lease: Lease;

const append = (seq: number, size: number) =>
  lease.append(seq, { type: "command.failed", command: "build", message: "é".repeat(size), seq, at: seq });

console.log(process.pid);
for await (const line of createInterface({ input: process.stdin })) {
  const [command, first = "", size = "1"] = line.split(" ");
  try {
    if (command === "lease") lease = await store.lease(first);
    if (command === "append") await append(Number(first), Number(size));
    for (let seq = Number(first); command === "flood"; seq++) {
      await append(seq, Number(size));
      console.log(seq);
    }
    console.log("ok");
  } catch (error) {
    console.log(`${(error as SparloopError).code}: ${(error as SparloopError).message}`);
  }
}
