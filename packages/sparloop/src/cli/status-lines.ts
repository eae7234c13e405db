/** Lines below a terminal's output that are drawn over and over. */
interface StatusLines {
  draw(lines: string[]): void;
  clear(): void;
}

const ERASE_DOWN = "\r\u001b[J";
const [WRAP_OFF, WRAP_ON] = ["\u001b[?7l", "\u001b[?7h"];
const UP = "\u001b[A";

/**
 * The cursor rests on the first line, and all below it is erased. Counting lines up from the last would miss some once a
 * terminal that is narrowed has wrapped them again.
 */
export function statusLines(stream: NodeJS.WritableStream): StatusLines {
  return {
    draw: (lines) =>
      stream.write(`${ERASE_DOWN}${WRAP_OFF}${lines.join("\n")}${WRAP_ON}\r${UP.repeat(lines.length - 1)}`),
    clear: () => stream.write(ERASE_DOWN),
  };
}
