import { ArrowUp } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import { indexesOf } from '#shared/questions/options.ts';
import { Button } from '../../ui/button.tsx';
import { bindBody } from '../editing/bind.ts';
import { Editing, type FormProps } from '../editing/form-props.ts';
import { ItemList } from '../editing/item-list.tsx';
import { Cell, CellSelect, Group, Line } from '../editing/layout.tsx';
import { swappedIn } from '../editing/swap.ts';

export function OrderingForm(props: FormProps): ReactNode {
  const { keyOnly } = useContext(Editing);
  const { prompt, key } = bindBody(props);
  const stored = prompt.list<string>('items').value;
  const order = key.list<number>('order');
  const items = order.value.map((index) => stored[index] ?? '');
  const write = (changed: string[]): void =>
    props.onChange({ prompt: { items: changed }, key: { order: indexesOf(changed) } });

  if (keyOnly)
    return (
      <Group legend="The right order">
        {order.value.map((item, place) => (
          <Line key={place}>
            <span aria-hidden>{place + 1}</span>
            <CellSelect
              label={`Item ${place + 1}`}
              options={stored}
              value={item}
              onChange={(chosen) => order.onChange(swappedIn(order.value, place, chosen))}
            />
          </Line>
        ))}
      </Group>
    );

  return (
    <Group legend="The right order" hint="First to last. Students get them shuffled.">
      <ItemList noun="item" blank="" least={2} value={items} onChange={write}>
        {(item, change, place) => (
          <>
            <span aria-hidden>{place + 1}</span>
            <Cell label={`Item ${place + 1}`} value={item} onChange={change} />
            <Button
              variant="transparent"
              size="sm"
              aria-label={`Move item ${place + 1} up`}
              disabled={place === 0}
              onClick={() => write(items.toSpliced(place, 1).toSpliced(place - 1, 0, item))}
            >
              <ArrowUp aria-hidden />
            </Button>
          </>
        )}
      </ItemList>
    </Group>
  );
}
