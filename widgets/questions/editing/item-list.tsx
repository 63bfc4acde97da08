import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import type { Controlled } from './bind.ts';
import { AddButton, Cell, Line, Panel, RemoveButton } from './layout.tsx';

interface ItemListProps<Item> extends Controlled<Item[]> {
  /** What one item is called, in lower case. */
  noun: string;
  blank: Item;
  least?: number;
  most?: number;
  /** Puts each item in a panel under this heading, rather than on one line. */
  heading?: (index: number) => string;
  /** Items can be changed, but not added or removed. */
  isFixed?: boolean;
  /** Takes the place of `onChange`, where other fields count the items. */
  onRemove?: (index: number) => void;
  children: (item: Item, change: (item: Item) => void, index: number) => ReactNode;
}

export function ItemList<Item>({
  noun,
  blank,
  least = 0,
  most = 20,
  heading,
  isFixed = false,
  value: items,
  onChange,
  onRemove = (index) => onChange(items.toSpliced(index, 1)),
  children,
}: ItemListProps<Item>): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);

  function add(): void {
    flushSync(() => onChange([...items, blank]));
    list.current?.children[items.length]?.querySelector<HTMLElement>('.control')?.focus();
  }

  function remove(index: number): void {
    flushSync(() => onRemove(index));
    addButton.current?.focus();
  }

  return (
    <List ref={list}>
      {items.map((item, index) => {
        const fields = children(item, (changed) => onChange(items.with(index, changed)), index);
        const title = heading?.(index);
        const removal = !isFixed && items.length > least && (
          <RemoveButton what={title?.toLowerCase() ?? `${noun} ${index + 1}`} onClick={() => remove(index)} />
        );
        return title ? (
          <Panel key={index} aria-label={title}>
            <Line>
              <p>
                <strong>{title}</strong>
              </p>
              {removal}
            </Line>
            {fields}
          </Panel>
        ) : (
          <Line key={index}>
            {fields}
            {removal}
          </Line>
        );
      })}
      {!isFixed && items.length < most && (
        <div>
          <AddButton
            ref={addButton}
            onClick={add}
          >{`Add ${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`}</AddButton>
        </div>
      )}
    </List>
  );
}

export function TextList({
  placeholder,
  ...list
}: Controlled<string[]> & { noun: string; most?: number; placeholder?: string }): ReactNode {
  const name = list.noun.replace(/^./, (first) => first.toUpperCase());
  return (
    <ItemList blank="" {...list}>
      {(text, change, index) => (
        <Cell label={`${name} ${index + 1}`} placeholder={placeholder} value={text} onChange={change} />
      )}
    </ItemList>
  );
}

const List = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
`;
