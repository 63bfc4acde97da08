import { leaveOut } from '../entry.ts';
import type { Answer } from '../questions/answers.ts';
import type { Reading } from '../reading.ts';
import { quoted } from '../text/plain.ts';

/** One to a line, or between bars. The bars of `|x|` and of maths are left alone. */
export function listIn(cell: string): string[] {
  const isMaths = /^\||\|$|\$|\\\(/.test(cell);
  return cell
    .split(isMaths ? /\n| \| / : /[\n|]/)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** The answer is an option's words, letter or number. With only wrong answers beside it, it is an option itself. */
export function optionsIn(
  answer: string,
  optionCells: string[],
  wrongCells: string[],
  reading: Reading,
): Answer[] {
  const listed = (cells: string[]): string[] => (cells.length === 1 ? cells.flatMap(listIn) : cells);
  const [options, wrong] = [listed(optionCells), listed(wrongCells)];
  const right = options.some(Boolean) ? chosenIn(answer, options, reading) : listIn(answer);
  return [...(options.some(Boolean) ? options : right), ...wrong]
    .filter(Boolean)
    .map((text) => ({ text, share: Number(right.includes(text)), feedback: '' }));
}

function chosenIn(answer: string, options: string[], reading: Reading): string[] {
  const readings = [[answer], listIn(answer), answer.split(/\s*(?:[,;&]|\band\b)\s*/)];
  for (const names of readings) {
    const chosen = names.map((name) => optionCalled(name, options, reading) ?? '');
    if (chosen.every(Boolean)) return chosen;
  }
  return leaveOut(`Its answer ${quoted(answer)} is not one of its options.`);
}

function optionCalled(name: string, options: string[], reading: Reading): string | undefined {
  const [, letter, number] = /^(?:option )?\(?(?:([a-j])|(\d{1,2}))[.)]?$/i.exec(name) ?? [];
  const byPlace = options[letter ? Number.parseInt(letter, 36) - 10 : Number(number) - 1];
  const byWords =
    options.find((option) => option === name) ??
    options.find((option) => option.toLowerCase() === name.toLowerCase());
  if (byWords && byPlace && byWords !== byPlace)
    reading.note(
      `The answer is taken to be the option that reads ${quoted(byWords)}, not option ${name}. Check that it is.`,
    );
  return byWords ?? byPlace;
}
