export interface Cue {
  /** In seconds. */
  start: number;
  text: string;
}

const timing = /^(?:(\d+):)?(\d\d):(\d\d\.\d{3})[ \t]+-->/;
const subRipTiming = /^ *(\d+):(\d\d:\d\d)[,.](\d{3}) *--> *(\d+):(\d\d:\d\d)[,.](\d{3}).*$/gm;

/** The words of a WebVTT file, for a transcript. */
export function readCaptions(file: string): Cue[] {
  if (!isWebVtt(file)) throw new Error('Captions must be WebVTT, which starts with the line WEBVTT.');
  const cues = file.split(/\n{2,}/).flatMap((block) => {
    const lines = block.trim().split('\n');
    const timingLine = lines.findIndex((line) => timing.test(line));
    const [, hours = '0', minutes, seconds] = timing.exec(lines[timingLine] ?? '') ?? [];
    if (seconds === undefined) return [];
    return {
      start: 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds),
      text: withoutMarkup(lines.slice(timingLine + 1).join(' ')),
    };
  });
  if (cues.length === 0) throw new Error('The captions are empty.');
  return cues;
}

/** Takes WebVTT or SRT, and gives the WebVTT that browsers need. */
export function asWebVtt(file: string): string {
  const text = file
    .replace(/\r\n?/g, '\n')
    .replace(/^[ \t]+$/gm, '')
    .replaceAll('\0', '')
    .trimStart();
  if (isWebVtt(text)) return text;
  if (text.search(subRipTiming) < 0)
    throw new Error('This is not a WebVTT (.vtt) or SRT (.srt) file of captions.');
  const cues = text
    .replace(/<\/?font[^<>]*>|\{\\an\d\}/gi, '')
    // SRT has no escapes, so its "x < 3" would open a tag.
    .replace(/&|<(?!\/?[biu]>)/g, (sign) => (sign === '&' ? '&amp;' : '&lt;'))
    .replace(subRipTiming, '$1:$2.$3 --> $4:$5.$6');
  return `WEBVTT\n\n${cues}`;
}

function isWebVtt(file: string): boolean {
  return /^\uFEFF?WEBVTT/.test(file);
}

function withoutMarkup(text: string): string {
  return text
    .replace(/<[^<>]*>/g, '')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&');
}
