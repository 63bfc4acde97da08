import { lazily } from './lazily.ts';

/** Folds case, macrons, apostrophe styles and spacing, so that "Tāne  O’Neill" equals "tane o'neill". */
export function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

const grouped = lazily(() => new Intl.NumberFormat('en-NZ'));

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count < 1000 ? count : grouped().format(count)} ${count === 1 ? singular : plural}`;
}

export function percentage(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((100 * part) / whole);
}

const smallNumbers = ['No', 'One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine', 'Ten'];

/** Spells out the small number that starts a sentence. */
export function inWords(sentence: string): string {
  return sentence.replace(/^\d+(?= )/, (digit) => smallNumbers[Number(digit)] ?? digit);
}
