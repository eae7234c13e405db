import assert from "node:assert/strict";
import test from "node:test";
import { median } from "./median.js";

test("an even count gives the mean of the middle two", () => assert.equal(median([4, 1, 3, 2]), 2.5));
