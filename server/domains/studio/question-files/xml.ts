import { parseXml as parse, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { decodeHTMLStrict } from 'entities';
import { invalid, type Refusal, tooLarge } from '#shared/kit/errors.ts';
import { escapeMarkup } from './text/escape.ts';

const deepest = 100;
const mostTags = 1_000_000;

/** An element, named without its namespace. */
export class Tag {
  readonly name: string;
  readonly attributes: Record<string, string | undefined>;
  readonly content: (Tag | string)[];

  constructor(element: XmlElement, depth = 1) {
    if (depth > deepest) throw tooDeep();
    this.name = element.name.slice(element.name.indexOf(':') + 1);
    this.attributes = element.attributes;
    for (const [name, value] of Object.entries(element.attributes)) this.attributes[name] = widened(value);
    this.content = element.children.flatMap((child): (Tag | string)[] => {
      if (child instanceof XmlElement) return [new Tag(child, depth + 1)];
      return child instanceof XmlText ? [widened(child.text)] : [];
    });
  }

  get text(): string {
    return this.content.map((child) => (typeof child === 'string' ? child : child.text)).join('');
  }

  children(name?: string): Tag[] {
    return this.content.filter(
      (child): child is Tag => child instanceof Tag && (!name || child.name === name),
    );
  }

  child(name: string): Tag | undefined {
    return this.children(name)[0];
  }

  /** The trimmed text at a path of children, or nothing. */
  textAt(...names: string[]): string {
    const [name, ...rest] = names;
    return name === undefined ? this.text.trim() : (this.child(name)?.textAt(...rest) ?? '');
  }

  descendants(name?: string, found: Tag[] = []): Tag[] {
    for (const child of this.children()) {
      if (!name || child.name === name) found.push(child);
      child.descendants(name, found);
    }
    return found;
  }

  /** Its content as HTML. `replace` can give other HTML for any element in it. */
  html(replace: (tag: Tag) => string | undefined = () => undefined): string {
    return this.content
      .map((child) =>
        typeof child === 'string'
          ? escapeMarkup(child)
          : (replace(child) ?? child.#around(child.html(replace))),
      )
      .join('');
  }

  #around(html: string): string {
    const attributes = Object.entries(this.attributes).map(
      ([name, value = '']) => ` ${name}="${escapeMarkup(value)}"`,
    );
    const opening = `<${this.name}${attributes.join('')}>`;
    return ['br', 'hr', 'img'].includes(this.name) ? opening : `${opening}${html}</${this.name}>`;
  }
}

/** The parser never reads a DTD, so it can neither expand an entity nor fetch one. A package's files share one `spent`. */
export function parseXml(text: string, spent = { tags: 0 }): Tag {
  spent.tags += text.split('<', mostTags + 1).length;
  if (spent.tags > mostTags) throw tooLarge('That file has too much XML in it. Split it into smaller files.');
  try {
    const { root } = parse(narrowed(text.trimStart()), { resolveUndefinedEntity: namedCharacter });
    if (root) return new Tag(root);
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    if (!(error instanceof XmlError)) throw error;
    const [fault = ''] = error.message.split(/ \(line|\n/);
    throw invalid({
      file: `That XML is damaged or unfinished at line ${error.line}: ${fault.slice(0, 100)}.`,
    });
  }
  throw invalid({ file: 'That file is empty.' });
}

/** One emoji makes the parser index every character of the file, which takes 600 MB for the largest. */
function narrowed(text: string): string {
  return text.replace(/[\ud800-\udbff][\udc00-\udfff]/g, (character) => `\uFDD8${character.codePointAt(0)};`);
}

function widened(text: string): string {
  return text.replace(/\uFDD8(\d{5,6}|10\d{5});/g, (_, code: string) => String.fromCodePoint(Number(code)));
}

/** Exporters write HTML's names, like `&nbsp;`, which XML does not have. */
function namedCharacter(entity: string): string {
  const character = decodeHTMLStrict(entity);
  if (character !== entity) return character;
  throw invalid({
    file: `That XML uses an entity of its own, ${entity.slice(0, 40)}, which is not allowed.`,
  });
}

function tooDeep(): Refusal {
  return invalid({ file: `That XML is nested more than ${deepest} deep.` });
}
