import { totalmem } from "node:os";
import { z } from "zod";

/** What one command may use, with all of its descendants. */
export interface SandboxLimits {
  /** By default 16,384, or three quarters of the machine's memory if that is less. */
  memoryMb: number;
  /** 2,048 by default. A container counts threads, and allows four times as many. */
  processes: number;
  /** The size of one file: 8,192 by default. */
  fileMb: number;
}

const count = z.int().positive();

/** The fields of {@link SandboxLimits}, with their defaults. */
export const limitFields = {
  memoryMb: count.default(() => {
    const machine = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
    return Math.min(16_384, Math.floor((machine / 2 ** 20) * 0.75));
  }),
  processes: count.default(2048),
  fileMb: count.default(8192),
};

/** A shell's exit code for a program that SIGXFSZ has ended. */
const TOO_LARGE_CODE = 153;

/** The words for each limit that a command met: `exceeded` if it was ended for one, and those that the kernel enforced. */
export function limitNotices(
  limits: SandboxLimits,
  { exceeded, output, code }: { exceeded?: keyof SandboxLimits; output: string; code?: number | null },
): string[] {
  const isTooLarge = code === TOO_LARGE_CODE || /File size limit exceeded|EFBIG|File too large/.test(output);
  const met = [
    exceeded === "memoryMb" && `It was ended for using more than ${limits.memoryMb} MB of memory`,
    exceeded === "processes" && `It ran into the limit of ${limits.processes} processes at once`,
    isTooLarge && `No file may be larger than ${limits.fileMb} MB`,
  ];
  return met.flatMap((text) => (text ? `${text}. That is the sandbox's limit for one command.` : []));
}
