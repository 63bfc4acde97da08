import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';
import { readQuestionFile } from '#server/domains/studio/question-files/index.ts';
import { questionFrom } from '#server/domains/curriculum/index.ts';
import { questionType } from '#shared/questions/registry.ts';
import { variantOf } from '#shared/questions/variant.ts';

/** Reads a file, and gives its first question and its problems' words to hand. */
export async function readText(text: string | Buffer) {
  const file = await readQuestionFile(Buffer.from(text));
  return {
    ...file,
    first: file.questions[0]?.question,
    messages: file.problems.map(({ message }) => message),
  };
}

export function verdictOn(draft, response, seed = 1) {
  return questionType(draft.type).mark(response, variantOf(questionFrom(draft), seed)).verdict;
}

export function moodleQuestion(type: string, html: string, rest = '') {
  return `<quiz><question type="${type}"><questiontext format="html"><text><![CDATA[${html}]]></text></questiontext>${rest}</question></quiz>`;
}

export function zipOf(files: Record<string, string | Buffer>) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}
