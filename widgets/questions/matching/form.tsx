import { ArrowRight } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import { indexesOf } from '#shared/questions/options.ts';
import { bindBody } from '../editing/bind.ts';
import { Editing, type FormProps } from '../editing/form-props.ts';
import { ItemList, TextList } from '../editing/item-list.tsx';
import { Cell, CellSelect, Group, Line } from '../editing/layout.tsx';
import { swappedIn } from '../editing/swap.ts';

type Pair = [item: string, match: string];

export function MatchingForm(props: FormProps): ReactNode {
  const { keyOnly } = useContext(Editing);
  const { prompt, key } = bindBody(props);
  const items = prompt.list<string>('items').value;
  const options = prompt.list<string>('options').value;
  const matches = key.list<number>('matches');
  const pairs = items.map((item, index): Pair => [item, options[matches.value[index] ?? -1] ?? '']);
  const extras = options.filter((_, index) => !matches.value.includes(index));

  function write(newPairs: Pair[], newExtras: string[]): void {
    props.onChange({
      prompt: {
        items: newPairs.map(([item]) => item),
        options: [...newPairs.map(([, match]) => match), ...newExtras],
      },
      key: { matches: indexesOf(newPairs) },
    });
  }

  if (keyOnly)
    return (
      <Group legend="Pairs">
        {items.map((item, index) => (
          <Line key={index}>
            <p>{item}</p>
            <CellSelect
              label={`Match ${index + 1}`}
              options={options}
              value={matches.value[index] ?? 0}
              onChange={(option) => matches.onChange(swappedIn(matches.value, index, option))}
            />
          </Line>
        ))}
      </Group>
    );

  return (
    <>
      <Group legend="Pairs" hint="Write each item beside its match. Students get the matches shuffled.">
        <ItemList<Pair>
          noun="pair"
          blank={['', '']}
          least={2}
          value={pairs}
          onChange={(changed) => write(changed, extras)}
        >
          {([item, match], change, index) => (
            <>
              <Cell label={`Item ${index + 1}`} value={item} onChange={(text) => change([text, match])} />
              <ArrowRight aria-hidden size={16} />
              <Cell label={`Match ${index + 1}`} value={match} onChange={(text) => change([item, text])} />
            </>
          )}
        </ItemList>
      </Group>
      <Group legend="Extras that match nothing">
        <TextList noun="extra" value={extras} onChange={(changed) => write(pairs, changed)} />
      </Group>
    </>
  );
}
