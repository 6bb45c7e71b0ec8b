import { readFileSync, writeFileSync } from "node:fs";

const mebibytesOf = (pid, name) =>
  Number(new RegExp(`${name}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;

/** Returns a function that says how far, in MiB, a process's resident memory has since risen at its peak. Linux only. */
export function resetPeakMemory(pid) {
  writeFileSync(`/proc/${pid}/clear_refs`, "5");
  const before = mebibytesOf(pid, "VmRSS");
  return () => mebibytesOf(pid, "VmHWM") - before;
}

export const residentMemory = (pid) => ({ now: mebibytesOf(pid, "VmRSS"), peak: mebibytesOf(pid, "VmHWM") });
