// `npm start` in a clone: the demo, or a run of the prompt that follows `--`.
const words = process.argv.splice(2);
const hasPrompt = words.length > 0 && !words[0].startsWith("-");
process.argv.push(hasPrompt ? "run" : "demo", ...words);
await import("../../../dist/cli.js");
