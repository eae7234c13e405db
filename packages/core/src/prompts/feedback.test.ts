import { expect, test } from "vitest";
import { renderFeedback } from "./feedback";

test.each([true, false])("a critique yields to a ruling only if the dispute was upheld: %s", (upheld) => {
  const critique = [{ id: "depth", description: "Depth.", text: "Fix bug-1.", fallsShort: true, checks: [] }];
  const rulings = [{ id: "bug-1", upheld, reason: "The user asked for it." }];
  const text = renderFeedback({ passed: false, failures: [], notes: [], critique, rulings }, {});
  expect(/older than the rulings.*Fix bug-1/s.test(text)).toBe(upheld);
});
