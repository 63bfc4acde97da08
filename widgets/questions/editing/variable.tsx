import type { ReactNode } from 'react';
import { unique } from '#shared/kit/lists.ts';
import type { PickDraft, RangeDraft, VariableDraft } from '#shared/questions/draft.ts';
import { FieldRow, TextAreaField, TextField } from '../../ui/field.tsx';
import { type Controlled, textOf } from './bind.ts';
import { CellGrid } from './cell-grid.tsx';
import { OptionsField } from './fields.tsx';
import { Cell, Group } from './layout.tsx';
import { useTyped } from './use-typed.ts';

type Definition = VariableDraft[1];
type Options = PickDraft['oneOf'];
type Kind = keyof typeof kinds;

const kinds = {
  range: 'A number in a range',
  list: 'One from a list',
  formula: 'A formula',
  rows: 'A row from a table',
};

export const blankDefinitions: Record<Kind, Definition> = {
  range: { from: 2, to: 9, step: 1, except: [] },
  list: { oneOf: [] },
  formula: '',
  rows: { oneOf: [{ item: '', price: '' }] },
};

export function VariableFields({
  value: [name, definition],
  onChange,
}: Controlled<VariableDraft>): ReactNode {
  const define = (changed: Definition): void => onChange([name, changed]);
  return (
    <>
      <FieldRow>
        <TextField
          label="Name"
          name="variable"
          autoComplete="off"
          value={name}
          onChange={(typed) => onChange([typed.trim(), definition])}
        />
        <OptionsField
          label="Its value is"
          name="kind"
          options={kinds}
          value={kindOf(definition)}
          onChange={(kind) => define(blankDefinitions[kind as Kind])}
        />
      </FieldRow>
      <DefinitionFields value={definition} onChange={define} />
    </>
  );
}

/** A table gives a variable for each of its columns. */
export function namesIn([name, definition]: VariableDraft): string[] {
  const columns = typeof definition === 'object' && 'oneOf' in definition ? columnsOf(definition.oneOf) : [];
  return columns.length > 0 ? columns : [name];
}

function kindOf(definition: Definition): Kind {
  if (typeof definition !== 'object') return 'formula';
  if ('from' in definition) return 'range';
  return columnsOf(definition.oneOf).length > 0 ? 'rows' : 'list';
}

function DefinitionFields({ value, onChange }: Controlled<Definition>): ReactNode {
  if (typeof value !== 'object')
    return (
      <TextField
        label="Formula"
        hint="Use the variables above it, like a * b or round(a / b, 1)."
        name="formula"
        value={textOf(value)}
        onChange={onChange}
      />
    );
  if ('from' in value) return <Range value={value} onChange={onChange} />;
  const Pick = kindOf(value) === 'rows' ? Rows : List;
  return <Pick value={value.oneOf} onChange={(oneOf) => onChange({ oneOf })} />;
}

function Range({ value: range, onChange }: Controlled<RangeDraft>): ReactNode {
  const except = useTyped(
    { value: range.except, onChange: (left) => onChange({ ...range, except: left }) },
    (numbers) => numbers.join(', '),
    (text) => itemsIn(text, ','),
  );
  const field = (name: 'from' | 'to' | 'step', label: string): ReactNode => (
    <TextField
      label={label}
      name={name}
      value={textOf(range[name])}
      onChange={(text) => onChange({ ...range, [name]: text })}
    />
  );
  return (
    <FieldRow $narrowest={100}>
      {field('from', 'From')}
      {field('to', 'To')}
      {field('step', 'In steps of')}
      <TextField label="But never" name="except" placeholder="0, 1" {...except} />
    </FieldRow>
  );
}

function List(options: Controlled<Options>): ReactNode {
  const lines = useTyped(
    options,
    (items) => items.map(textOf).join('\n'),
    (text) => itemsIn(text, '\n'),
  );
  return (
    <TextAreaField label="Values" hint="Numbers or words, one to a line." name="values" rows={3} {...lines} />
  );
}

function Rows(options: Controlled<Options>): ReactNode {
  return (
    <Group
      legend="Values that belong together"
      hint="The top row names a variable for each column. One other row is picked."
    >
      <CellGrid {...useTyped(options, gridOf, rowsIn)}>{(cell) => <Cell {...cell} />}</CellGrid>
    </Group>
  );
}

function columnsOf(options: Options): string[] {
  return unique(options.flatMap((option) => (typeof option === 'object' ? Object.keys(option) : [])));
}

function gridOf(options: Options): string[][] {
  const columns = columnsOf(options);
  return [
    columns,
    ...options.map((row) => columns.map((name) => textOf(typeof row === 'object' ? row[name] : row))),
  ];
}

function rowsIn([columns = [], ...rows]: string[][]): Options {
  return rows.map((cells) =>
    Object.fromEntries(columns.map((name, index) => [name.trim(), cells[index]?.trim() ?? ''])),
  );
}

function itemsIn(text: string, separator: string): string[] {
  return text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}
