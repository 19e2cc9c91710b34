// Numbers and times, as people read them.

const UNITS = [["d", 86_400], ["h", 3600], ["min", 60]];

export const number = (value, digits = 0) => value.toLocaleString("en", { maximumFractionDigits: digits });

export const count = (value, thing) => `${number(value)} ${thing}${value === 1 ? "" : "s"}`;

/** Rounded down, so that 100% means all. */
export const percent = (share) => `${number(Math.floor(share * 1000 + 1e-9) / 10, 1)}%`;

export function span(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? ["s", 1];
  return `${number(Math.floor(seconds / size))} ${unit}`;
}

export const moment = (time) => new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** "Now" is the server's, since a phone's clock may differ. */
export function ago(time, now) {
  const seconds = (new Date(now) - new Date(time)) / 1000;
  if (seconds < -60 || seconds > 30 * 86_400) return moment(time);
  return seconds < 5 ? "just now" : `${span(seconds)} ago`;
}

export function bytes(value) {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(1, value)) / 10));
  return `${number(value / 1024 ** power, power ? 1 : 0)} ${["B", "KB", "MB", "GB"][power]}`;
}

/** The number and its unit. */
export function rate(perSecond, things) {
  const slow = perSecond < 1;
  const value = slow ? perSecond * 60 : perSecond;
  return [number(value, value < 10 ? 1 : 0), `${things}/${slow ? "min" : "s"}`];
}
