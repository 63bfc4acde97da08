import { lazily } from '#shared/kit/lazily.ts';

const dollars = lazily(() => new Intl.NumberFormat('en-NZ', { style: 'currency', currency: 'NZD' }));

export function formatMoney(cents: number): string {
  return dollars().format(cents / 100);
}

/** Like $19 a month. */
export function formatPrice({ cents, period }: { cents: number; period: string }): string {
  return `${formatMoney(cents).replace(/\.00$/, '')} a ${period}`;
}

/** GST is 15%, and so 3/23 of a price that includes it. */
export function gstIn(cents: number): number {
  return Math.round((cents * 3) / 23);
}

/** Reads dollars as a person types them. Null for anything else. */
export function centsIn(typed: string): number | null {
  const [, whole, part = ''] = /^\$?(\d{1,3}(?:,\d{3})?|\d{1,6})(?:\.(\d{1,2}))?$/.exec(typed.trim()) ?? [];
  return whole === undefined ? null : 100 * Number(whole.replace(',', '')) + Number(part.padEnd(2, '0'));
}
