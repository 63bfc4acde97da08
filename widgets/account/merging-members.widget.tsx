import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { type MergePreview, mergingApi, mergingWidget } from '#shared/account/merging-api.ts';
import { formatDay } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import type { MemberCard } from '#shared/staff/api.ts';
import { call } from '../runtime/api.ts';
import { ConfirmButton } from '../runtime/confirm-call.tsx';
import { defineWidget } from '../runtime/define-widget.tsx';
import { queryClient, refresh, useCall } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { Combobox } from '../ui/combobox.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Card, Notice, Row } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';

export const widget = defineWidget(mergingWidget, Merging);

function Merging({ kept: first }: { kept?: MemberCard }): ReactNode {
  const [[kept, absorbed], setPair] = useState<(MemberCard | undefined)[]>([first, undefined]);

  function merged(): void {
    toast('The accounts are merged');
    setPair([]);
    refresh(mergingApi.candidates);
    // Refreshing would ask again for the preview, of an account that has now gone.
    queryClient.removeQueries({ queryKey: [mergingApi.details.path] });
  }

  return (
    <div className="stack">
      <div className="columns wide">
        <Side
          title="Account to keep"
          chosen={kept}
          other={absorbed}
          onChoose={(card) => setPair([card, absorbed])}
        />
        <Side
          title="Account to merge into it"
          chosen={absorbed}
          other={kept}
          onChoose={(card) => setPair([kept, card])}
        />
      </div>
      {kept && absorbed && (
        <Preview
          consumerMemberId={kept.id}
          consumedMemberId={absorbed.id}
          onSwap={() => setPair([absorbed, kept])}
          onMerged={merged}
        />
      )}
    </div>
  );
}

interface SideProps {
  title: string;
  chosen: MemberCard | undefined;
  other: MemberCard | undefined;
  onChoose: (card: MemberCard | undefined) => void;
}

function Side({ title, chosen, other, onChoose }: SideProps): ReactNode {
  const change = (
    <Button variant="link" size="sm" onClick={() => onChoose(undefined)}>
      Choose another
    </Button>
  );
  return (
    <Card title={title} action={chosen && change}>
      {chosen ? (
        <dl className="facts">
          <dt>Name</dt>
          <dd>{chosen.name}</dd>
          <dt>Signs in as</dt>
          <dd>{chosen.login}</dd>
          <dt>Kind</dt>
          <dd>{chosen.kind}</dd>
          <dt>Made</dt>
          <dd>{formatDay(chosen.createdAt)}</dd>
        </dl>
      ) : (
        <Finder exceptId={other?.id} onChoose={onChoose} />
      )}
    </Card>
  );
}

function Finder({
  exceptId,
  onChoose,
}: {
  exceptId: number | undefined;
  onChoose: (card: MemberCard) => void;
}): ReactNode {
  const [text, setText] = useState('');
  const search = useDeferredValue(text.trim());
  const { data = [], isError } = useQuery({
    queryKey: [mergingApi.candidates.path, search],
    queryFn: () => call(mergingApi.candidates, { search }),
    enabled: search.length > 1,
  });
  const cards = data.filter(({ id }) => id !== exceptId);
  return (
    <Combobox
      label="Name, email or username"
      text={text}
      options={cards.map((card) => ({
        label: card.name,
        detail: `${card.login} · ${card.kind}`,
        value: card,
      }))}
      status={
        isError
          ? 'We could not search just now'
          : search.length > 1
            ? counted(cards.length, 'account matches', 'accounts match')
            : ''
      }
      onType={setText}
      onChoose={onChoose}
    />
  );
}

function Preview({
  onSwap,
  onMerged,
  ...pair
}: Record<'consumerMemberId' | 'consumedMemberId', number> &
  Record<'onSwap' | 'onMerged', () => void>): ReactNode {
  const swap = (
    <Button variant="white" size="sm" onClick={onSwap}>
      Swap them
    </Button>
  );
  return (
    <Card title="What will move" action={swap}>
      <Loaded query={useCall(mergingApi.details, pair)} what="the preview">
        {(preview) => (
          <>
            <Moves preview={preview} />
            {preview.obstacles.length === 0 && (
              <div>
                <ConfirmButton
                  look={{ variant: 'primary' }}
                  title={`Merge ${preview.consumed.login} into ${preview.consumer.login}?`}
                  action="Merge accounts"
                  endpoint={mergingApi.merge}
                  input={pair}
                  onDone={onMerged}
                >
                  {`${preview.consumed.login} is deleted, with its password. This cannot be undone.`}
                </ConfirmButton>
              </div>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}

function Moves({ preview: { obstacles, moves } }: { preview: MergePreview }): ReactNode {
  return (
    <>
      {obstacles.map((obstacle) => (
        <Notice key={obstacle} tone="error">
          {obstacle}
        </Notice>
      ))}
      <ul className="rows">
        {moves.map(({ label, count }) => (
          <Row key={label} title={label}>
            {count.toLocaleString('en-NZ')}
          </Row>
        ))}
      </ul>
      <p className="muted small">
        Every answer and confirmed email address moves, and an unconfirmed one is dropped. Where both did an
        activity, the higher score stands, and a class that has both keeps one place. The kept account’s name
        and password stay.
      </p>
    </>
  );
}
