import { expect, test } from "vitest";
import { needsSandbox } from "../../test/fixtures";
import { unconfined } from "../process/job";
import { sandboxConformance } from "./conformance";
import { native } from "./native";

test.for(sandboxConformance(native))("native(): $name", async ({ run }, context) => {
  needsSandbox(context);
  await run();
});

test.for(sandboxConformance(() => unconfined).filter(({ name }) => name.startsWith("only")))(
  "a sandbox that confines nothing fails: $name",
  ({ run }) => expect(run()).rejects.toMatchObject({ code: "ERR_ASSERTION" }),
);
