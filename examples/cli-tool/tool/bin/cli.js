#!/usr/bin/env node
import { text } from "node:stream/consumers";
import { median } from "../median.js";

const numbers = ((await text(process.stdin)).match(/\S+/g) ?? []).map(Number);
if (numbers.length === 0 || !numbers.every(Number.isFinite)) {
  console.error("median: give one or more numbers on standard input");
  process.exit(2);
}
console.log(median(numbers));
