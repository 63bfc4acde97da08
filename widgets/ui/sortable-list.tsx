import {
  closestCenter,
  DndContext,
  type DragEndEvent,
  PointerSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { arrayMove, SortableContext, useSortable, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { ArrowDown, ArrowUp, GripVertical } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Button, type ButtonLook } from './button.tsx';

interface SortableListProps<Item> {
  items: Item[];
  idOf: (item: Item) => string | number;
  /** What a screen reader calls it. */
  nameOf: (item: Item) => string;
  /** Without it, the order is fixed. */
  onReorder?: (items: Item[]) => void;
  size?: ButtonLook['size'];
  className?: string;
  children: (item: Item, index: number) => ReactNode;
}

/** A pointer drags an item by its handle. The arrows serve the keyboard, and anyone who would rather not drag. */
export function SortableList<Item>({
  items,
  idOf,
  nameOf,
  onReorder,
  size,
  className,
  children,
}: SortableListProps<Item>): ReactNode {
  const ids = items.map((item) => String(idOf(item)));
  const [announcement, announce] = useState('');
  const sensors = useSensors(useSensor(PointerSensor));

  function move(from: number, to: number): void {
    const item = items[from];
    if (item === undefined || to < 0 || to >= items.length || to === from) return;
    onReorder?.(arrayMove(items, from, to));
    announce(`${nameOf(item)} is now ${to + 1} of ${items.length}.`);
  }

  const drop = ({ active, over }: DragEndEvent): void =>
    move(ids.indexOf(String(active.id)), ids.indexOf(String(over?.id)));

  return (
    <DndContext sensors={sensors} collisionDetection={closestCenter} onDragEnd={drop}>
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <List className={className} data-size={size}>
          {items.map((item, index) => (
            <Entry
              key={idOf(item)}
              id={String(idOf(item))}
              name={nameOf(item)}
              size={size}
              onMove={onReorder && items.length > 1 ? (by) => move(index, index + by) : undefined}
            >
              {children(item, index)}
            </Entry>
          ))}
        </List>
      </SortableContext>
      <output className="visually-hidden">{announcement}</output>
    </DndContext>
  );
}

interface EntryProps extends Pick<ButtonLook, 'size'> {
  id: string;
  name: string;
  onMove?: (by: number) => void;
  children: ReactNode;
}

function Entry({ id, name, size, onMove, children }: EntryProps): ReactNode {
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({ id, disabled: !onMove });
  return (
    <li
      ref={setNodeRef}
      data-dragged={isDragging}
      style={{ transform: transform ? `translateY(${transform.y}px)` : undefined, transition }}
    >
      {onMove && (
        <Handle {...listeners} data-handle>
          <GripVertical aria-hidden />
        </Handle>
      )}
      {children}
      {onMove && (
        <>
          <Button
            variant="transparent"
            size={size}
            aria-label={`Move up: ${name}`}
            onClick={() => onMove(-1)}
          >
            <ArrowUp aria-hidden />
          </Button>
          <Button
            variant="transparent"
            size={size}
            aria-label={`Move down: ${name}`}
            onClick={() => onMove(1)}
          >
            <ArrowDown aria-hidden />
          </Button>
        </>
      )}
    </li>
  );
}

const List = styled.ol`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding: 0;

  & > li {
    display: flex;
    align-items: center;
    min-height: 52px;
    padding-inline: 4px 8px;
    border: 1px solid var(--control);
    border-radius: var(--radius-control);
    background: var(--card);

    & > div:first-of-type {
      flex: 1;
      min-width: 0;
      padding: 8px;
    }

    &:has([aria-current='true']) {
      border-color: var(--purple);
      background: var(--purple-tint);
    }

    &[data-dragged='true'] {
      z-index: 1;
      border-color: var(--purple);
      box-shadow: var(--shadow-floating);
    }
  }

  &[data-size='sm'] {
    gap: 6px;

    & > li {
      min-height: 44px;
      padding-inline: 0 4px;
      overflow-wrap: anywhere;

      &:not(:has([aria-current='true'])) {
        border-color: var(--divider);
      }

      & > .button {
        flex: none;
        padding-inline: 6px;
        color: var(--muted);
      }
    }

    [data-handle] {
      width: 24px;
      justify-content: end;
    }
  }
`;

const Handle = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  align-self: stretch;
  width: 36px;
  color: var(--muted);
  cursor: grab;
  touch-action: none;
`;
