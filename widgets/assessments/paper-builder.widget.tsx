import { type ReactNode, useState } from 'react';
import { type Paper, papersApi, type QuestionCard } from '#shared/assessments/papers-api.ts';
import { faultIn, totalPoints, usualCutScores, usualPoints } from '#shared/assessments/results.ts';
import type { PaperContent, PaperItem } from '#shared/assessments/schemas.ts';
import { paperUrl } from '#shared/assessments/urls.ts';
import { paperBuilderWidget } from '#shared/assessments/widgets.ts';
import { counted } from '#shared/kit/text.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { onDemand } from '../runtime/on-demand.tsx';
import { finishAutosaves, useAutosave, type Versioned } from '../runtime/use-autosave.ts';
import { Button } from '../ui/button.tsx';
import { Checkbox } from '../ui/choices.tsx';
import { TextAreaField, TextField } from '../ui/field.tsx';
import { SaveState } from '../ui/save-state.tsx';
import { Card, Notice } from '../ui/surfaces.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { BankDialog } from './papers/bank-dialog.tsx';
import { ExposureWarning } from './papers/exposure-warning.tsx';
import { ItemCard } from './papers/paper-item.tsx';
import { MarkingSettings, StandardField } from './papers/paper-settings.tsx';

type Edited = Pick<Paper, 'title' | 'content'>;

export const widget = defineWidget(paperBuilderWidget, PaperBuilder);

const QuestionDialog = onDemand(async () => (await import('./papers/question-dialog.tsx')).QuestionDialog);

function PaperBuilder({ paper, standards }: PropsOf<typeof paperBuilderWidget>): ReactNode {
  const { id } = paper;
  const [cards, setCards] = useState(paper.questions);
  const learn = (more: QuestionCard[]): void =>
    setCards((known) => [
      ...known,
      ...more.filter((card) => !known.some(({ revisionId }) => revisionId === card.revisionId)),
    ]);
  const versioned = ({ title, content, version, questions }: Paper): Versioned<Edited, number> => (
    learn(questions),
    { value: { title, content }, version }
  );
  const saving = useAutosave<Edited, number>({
    draft: `paper:${id}`,
    stored: { value: { title: paper.title, content: paper.content }, version: paper.version },
    save: async (edited, version) =>
      versioned(await call(papersApi.save, { id, version, ...edited })).version,
    reread: async () => versioned(await call(papersApi.paper, { id })),
  });
  const picking = useOpened();
  const writing = useOpened<{ position?: number }>();
  const { title, content } = saving.value;
  const { items, marking } = content;
  const cardOf = (item: PaperItem | undefined): QuestionCard | undefined =>
    cards.find(({ revisionId }) => revisionId === item?.revisionId);
  const change = (changes: Partial<PaperContent>): void =>
    saving.change({ title, content: withCutScoresFollowing(content, changes) });
  const goTo = (step: 'preview' | 'schedule'): void =>
    void finishAutosaves().then(() => location.assign(paperUrl(id, step)));
  const fault = items.length > 0 && faultIn(content);

  function place(card: QuestionCard, position?: number): void {
    const { revisionId, subSkillId, gradePosition } = card;
    learn([card]);
    if (position === undefined)
      change({
        items: [
          ...items,
          { revisionId, subSkillId, points: usualPoints(marking, gradePosition), allowsFiles: false },
        ],
      });
    else change({ items: items.map((item, index) => (index === position ? { ...item, revisionId } : item)) });
  }

  function toggle(card: QuestionCard): void {
    if (items.some(({ revisionId }) => revisionId === card.revisionId))
      change({ items: items.filter(({ revisionId }) => revisionId !== card.revisionId) });
    else place(card);
  }

  const changeMethod = (method: PaperContent['marking']): void =>
    change({
      marking: method,
      items: items.map((item) => ({
        ...item,
        points: usualPoints(method, cardOf(item)?.gradePosition ?? null),
      })),
    });

  return (
    <div className="stack">
      <div className="page-heading">
        <div>
          <h1>{title || 'Untitled'}</h1>
          <p className="muted small">{`${counted(items.length, 'question')}${marking === 'holistic' ? '' : ` · out of ${totalPoints(items)}`}`}</p>
        </div>
        <div className="cluster">
          <SaveState
            saving={saving}
            describe={(theirs) =>
              `In another tab it became “${theirs.title}”, with ${counted(theirs.content.items.length, 'question')}.`
            }
          />
          <Button variant="white" disabled={items.length === 0} onClick={() => goTo('preview')}>
            Preview and print
          </Button>
          <Button disabled={items.length === 0} onClick={() => goTo('schedule')}>
            Schedule
          </Button>
        </div>
      </div>
      {fault && <Notice tone="warning">{fault}</Notice>}
      <ExposureWarning
        count={items.map(cardOf).filter((card) => card?.source === 'practice' && !card.isRandomised).length}
      />
      <div className="with-aside">
        <div className="stack">
          {items.map((item, position) => (
            <ItemCard
              key={`${item.revisionId}:${items.slice(0, position).filter(({ revisionId }) => revisionId === item.revisionId).length}`}
              content={content}
              item={item}
              position={position}
              card={cardOf(item)}
              onItems={(next) => change({ items: next })}
              onEdit={() => writing.open({ position })}
            />
          ))}
          <Card title={items.length === 0 ? 'Add the first question' : 'Add a question'}>
            <div className="cluster">
              <Button variant="white" onClick={() => picking.open(true)}>
                Pick from the library
              </Button>
              <Button variant="white" onClick={() => writing.open({})}>
                Write my own
              </Button>
            </div>
          </Card>
        </div>
        <div className="stack">
          <Card title="The paper">
            <TextField
              label="Title"
              name="title"
              autoComplete="off"
              value={title}
              onChange={(next) => saving.change({ title: next, content })}
            />
            <StandardField
              standards={standards}
              value={content.standardId}
              onChange={(standardId) => change({ standardId })}
            />
            <TextAreaField
              label="Instructions"
              name="instructions"
              rows={3}
              maxLength={4000}
              value={content.instructions}
              onChange={(instructions) => change({ instructions })}
            />
            <Checkbox
              label="Each student gets their own numbers"
              hint="In randomised questions."
              name="hasOwnVariants"
              value={content.hasOwnVariants}
              onChange={(hasOwnVariants) => change({ hasOwnVariants })}
            />
          </Card>
          <MarkingSettings content={content} onMethod={changeMethod} onChange={change} />
        </div>
      </div>
      {picking.value && (
        <BankDialog
          standards={standards}
          standardId={content.standardId}
          usedIds={items.map(({ revisionId }) => revisionId)}
          onToggle={toggle}
          onClose={picking.close}
        />
      )}
      {writing.value && (
        <QuestionDialog
          editOf={items[writing.value.position ?? -1]?.revisionId}
          onSaved={(card) => place(card, writing.value?.position)}
          onClose={writing.close}
        />
      )}
    </div>
  );
}

/** Cut scores that the teacher has not changed keep up with the paper's total. */
function withCutScoresFollowing(before: PaperContent, changes: Partial<PaperContent>): PaperContent {
  const after = { ...before, ...changes };
  const areUsual = before.cutScores.join() === usualCutScores(before.items).join();
  const isWanted = before.cutScores.length > 0 || after.marking === 'grade-scores';
  return changes.items && isWanted && (areUsual || changes.marking)
    ? { ...after, cutScores: usualCutScores(after.items) }
    : after;
}
