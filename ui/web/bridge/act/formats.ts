// Whether a field holds the value that it was given, allowing for the way it writes values.

import { tidy } from "../dom/words";

export function holds(held: string, wanted: string): boolean {
  if (tidy(held) === tidy(wanted)) return true;
  if (tidy(wanted) === "") return bare(held) === "";
  if (isSameDate(held, wanted)) return true;

  // A lost sign or a moved decimal point changes an amount, though its digits stay the same.
  const isNumber = /^-?\d+([.,]\d+)?$/.test(wanted);
  if (isNumber && amountsIn(held).includes(Number(wanted.replace(",", ".")))) return true;
  const hasFraction = /^\D*[\d\s,]*\d\.\d{1,2}\D*$|^\D*[\d\s.]*\d,\d{1,2}\D*$/.test(held);
  if (isNumber && (hasFraction || /\D/.test(wanted))) return false;

  // A mask adds separators or changes the letter case. Words that have lost their punctuation are other words.
  const hasLostPunctuation = /\p{L}/u.test(wanted) && held.replace(/\s/g, "").length < wanted.replace(/\s/g, "").length;
  if (hasLostPunctuation || bare(wanted) === "") return false;
  const withoutCallingCode = held.replace(/^\+\d{1,3}(?=\D)/, "");
  return bare(held) === bare(wanted) || bare(withoutCallingCode) === bare(wanted);
}

/** The letters and digits alone. */
export function bare(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Either a point or a comma may be the decimal mark, and the other then groups thousands. */
function amountsIn(text: string): number[] {
  const amount = text.replace("−", "-").replace(/[^\d.,-]/g, "");
  const amounts: number[] = [];
  if (/^-?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/.test(amount)) amounts.push(Number(amount.replaceAll(",", "")));
  if (/^-?(\d+|\d{1,3}(\.\d{3})+)(,\d+)?$/.test(amount)) {
    amounts.push(Number(amount.replaceAll(".", "").replace(",", ".")));
  }
  return amounts;
}

/** A date picker may take `2030-03-09` and show `March 9, 2030`, `3/9/2030` or `09.03.2030`. */
function isSameDate(held: string, wanted: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(wanted) || !/\d{4}/.test(held)) return false;
  const [year, month, day] = wanted.split("-").map(Number) as [number, number, number];
  const isDayFirst = held.match(/\d+/g)?.map(Number).join() === [day, month, year].join();
  return isDayFirst || new Date(held).toDateString() === new Date(year, month - 1, day).toDateString();
}
