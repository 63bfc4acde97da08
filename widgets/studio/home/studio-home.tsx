import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isTopic, standardLabel } from '#shared/curriculum/outline.ts';
import { teachingUrl } from '#shared/curriculum/urls.ts';
import { counted, fold } from '#shared/kit/text.ts';
import { type StandardCard, stageNames } from '#shared/studio/tree.ts';
import { treeUrl } from '#shared/studio/urls.ts';
import type { Author } from '#shared/studio/widgets.ts';
import { useQueryValue } from '../../runtime/use-address.ts';
import { useAppSelector } from '../../store.ts';
import { Button } from '../../ui/button.tsx';
import { SearchBox } from '../../ui/field.tsx';
import { Pills } from '../../ui/pills.tsx';
import { Card, Row } from '../../ui/surfaces.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { StageBadge } from '../stage-badge.tsx';
import { NewStandardDialog, NewTopicDialog } from './new-dialogs.tsx';

const views: Record<string, { label: string; holds: (card: StandardCard) => boolean }> = {
  all: { label: 'All', holds: (card) => !isUntouched(card) },
  draft: { label: stageNames.draft, holds: (card) => card.stage === 'draft' && !isUntouched(card) },
  review: { label: stageNames.review, holds: ({ stage }) => stage === 'review' },
  published: { label: stageNames.published, holds: ({ stage }) => stage === 'published' },
  empty: { label: 'No lessons yet', holds: isUntouched },
};

export function StudioHome({ author }: { author: Author }): ReactNode {
  const cards = useAppSelector((state) => state.standardsCreation.standards);
  const topics = cards.filter(isTopic);
  const shared = topics.filter(({ sharedBy }) => sharedBy);
  return (
    <div className="stack">
      {author.isStaff && <Library author={author} cards={cards.filter((card) => !isTopic(card))} />}
      <OwnTopics author={author} cards={topics.filter(({ sharedBy }) => !sharedBy)} />
      {shared.length > 0 && (
        <Card title="Shared with your school">
          <p className="muted">
            Set these as they are, or copy their skills into a topic of yours to adapt them.
          </p>
          <Cards cards={shared} />
        </Card>
      )}
    </div>
  );
}

function Library({ author, cards }: { author: Author; cards: StandardCard[] }): ReactNode {
  const [view, setView] = useQueryValue('stage');
  const [search, setSearch] = useState('');
  const adding = useOpened();
  const current = view && Object.hasOwn(views, view) ? view : 'all';
  const shown = cards.filter((card) =>
    search.trim()
      ? fold(`${standardLabel(card)} ${card.title} ${card.subject}`).includes(fold(search))
      : views[current]?.holds(card),
  );
  return (
    <Card title="The library" action={<NewButton onClick={() => adding.open(true)}>New standard</NewButton>}>
      <div className="spread">
        <Pills
          label="Stage"
          options={Object.entries(views).map(([value, { label }]) => ({ value, label }))}
          value={current}
          onChange={(chosen) => (setSearch(''), setView(chosen))}
        />
        <div className="search-form">
          <SearchBox label="Search every standard" value={search} onChange={setSearch} />
        </div>
      </div>
      <Cards cards={shown} />
      {shown.length === 0 && (
        <p className="muted">
          {search.trim() ? 'No standard matches that.' : 'No standard is at this stage.'}
        </p>
      )}
      {adding.value && <NewStandardDialog author={author} onClose={adding.close} />}
    </Card>
  );
}

function OwnTopics({ author, cards }: { author: Author; cards: StandardCard[] }): ReactNode {
  const adding = useOpened();
  return (
    <Card title="Your topics" action={<NewButton onClick={() => adding.open(true)}>New topic</NewButton>}>
      <p className="muted">
        A topic holds skills and questions of your own. Write them, import them from Moodle or a spreadsheet,
        or copy and adapt the library’s. Only you and the classes that you set it for can see it.
      </p>
      <Cards cards={cards} />
      {adding.value && <NewTopicDialog author={author} onClose={adding.close} />}
    </Card>
  );
}

function Cards({ cards }: { cards: StandardCard[] }): ReactNode {
  return (
    <ul className="rows">
      {cards.map((card) => (
        <Row
          key={card.id}
          title={standardLabel(card)}
          url={card.sharedBy ? teachingUrl(card) : treeUrl(card)}
          detail={[card.subject, counted(card.skillCount, 'skill'), card.sharedBy && `by ${card.sharedBy}`]
            .filter(Boolean)
            .join(' · ')}
        >
          {!isUntouched(card) && <StageBadge standard={card} />}
        </Row>
      ))}
    </ul>
  );
}

function NewButton({ onClick, children }: { onClick: () => void; children: string }): ReactNode {
  return (
    <Button onClick={onClick}>
      <Plus aria-hidden />
      {children}
    </Button>
  );
}

function isUntouched(card: StandardCard): boolean {
  return !isTopic(card) && !card.isEdited && card.skillCount === 0;
}
