import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '#shared/kit/text.ts';
import { blankDraft, type QuestionDraft, questionTypeLabels } from '#shared/questions/draft.ts';
import type { QuestionTypeName } from '#shared/questions/registry.ts';
import {
  documentLimits,
  firstQuestionTypes,
  newEntry,
  type QuestionEntry,
} from '#shared/studio/activity-fields.ts';
import { AddButton, RemoveButton } from '../../questions/editing/layout.tsx';
import { useQueryValue } from '../../runtime/use-address.ts';
import { Button } from '../../ui/button.tsx';
import { NumberField } from '../../ui/field.tsx';
import { SortableList } from '../../ui/sortable-list.tsx';
import { Card } from '../../ui/surfaces.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { OpenQuestion } from './open-question.tsx';
import type { DocumentProps } from './use-document.ts';

/** `secondNow` is where a video stands, which is where a new question stops it. */
export function Questions({
  document: { type, ask, questions },
  change,
  secondNow,
}: DocumentProps & { secondNow?: () => number }): ReactNode {
  const [chosenSlug, choose] = useQueryValue('question');
  const undoing = useOpened<{ entry: QuestionEntry; index: number }>();
  const open = questions.find(({ slug }) => slug === chosenSlug) ?? questions[0];
  const hasRoom = questions.length < (type === 'question' ? 1 : documentLimits.questions);
  const nameOf = (entry: QuestionEntry): string => `question ${questions.indexOf(entry) + 1}`;

  function insert(entry: QuestionEntry, index = questions.length): void {
    change({ questions: questions.toSpliced(index, 0, entry) });
    undoing.close();
    choose(entry.slug);
  }

  function remove(entry: QuestionEntry, index: number): void {
    change({ questions: questions.toSpliced(index, 1) });
    undoing.open({ entry, index });
  }

  const add = (): void =>
    insert(
      newEntry(blankDraft(questions.at(-1)?.question.type ?? firstQuestionTypes[type] ?? ''), secondNow?.()),
    );
  const { value: removed } = undoing;
  return (
    <>
      <Card title={secondNow ? 'Checkpoint questions' : 'Questions'}>
        {secondNow && (
          <p className="muted">Pause the video where it should stop to ask, and add a question.</p>
        )}
        {questions.length > 0 && (
          <SortableList
            items={questions}
            size="sm"
            idOf={({ slug }) => slug}
            nameOf={nameOf}
            onReorder={secondNow ? undefined : (ordered) => change({ questions: ordered })}
          >
            {(entry, index) => (
              <>
                <div className="cluster tight">
                  <button
                    className="row-title"
                    aria-current={entry === open}
                    onClick={() => choose(entry.slug)}
                  >
                    {`${index + 1}. ${summaryOf(entry.question)}`}
                  </button>
                  <span className="muted small">{factsOf(entry)}</span>
                </div>
                {hasRoom && (
                  <Button
                    variant="transparent"
                    size="sm"
                    aria-label={`Duplicate ${nameOf(entry)}`}
                    title="Duplicate"
                    onClick={() => insert({ ...entry, ...newEntry(entry.question, entry.at) }, index + 1)}
                  >
                    <Copy aria-hidden />
                  </Button>
                )}
                <RemoveButton what={nameOf(entry)} onClick={() => remove(entry, index)} />
              </>
            )}
          </SortableList>
        )}
        <div className="cluster">
          {hasRoom && <AddButton onClick={add}>Add a question</AddButton>}
          {hasRoom && removed && (
            <Button variant="link" size="sm" onClick={() => insert(removed.entry, removed.index)}>
              Undo the removal
            </Button>
          )}
        </div>
        {type === 'quiz' && (
          <div className="columns">
            <NumberField
              label="Questions in one go"
              hint="Questions are taken in turn, and come round again with new numbers. 0 asks each of them once."
              name="ask"
              value={ask}
              onChange={(count) => change({ ask: Math.min(count, documentLimits.questions) })}
            />
          </div>
        )}
      </Card>
      {open && (
        <OpenQuestion
          key={open.slug}
          number={questions.indexOf(open) + 1}
          entry={open}
          isChosen={open.slug === chosenSlug}
          within={type}
          onChange={(changed) =>
            change((latest) => ({
              questions: latest.questions.map((entry) =>
                entry.slug === open.slug ? { ...entry, ...changed } : entry,
              ),
            }))
          }
        />
      )}
    </>
  );
}

const symbols: Partial<Record<string, string>> = {
  times: '×',
  div: '÷',
  pi: 'π',
  le: '≤',
  ge: '≥',
  pm: '±',
  log: 'log',
};

function summaryOf({ stem }: QuestionDraft): string {
  const words = stem
    .replace(/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, '($1)/($2)')
    .replace(/\\sqrt\{([^{}]*)\}/g, '√($1)')
    .replace(/\\([a-z]+)/g, (_, name: string) => symbols[name] ?? '')
    .replace(/```[^]*?```|!\[[^\]]*\]\([^)]*\)|<<|>>|[$*{}]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return words.length > 70 ? `${words.slice(0, 70)}…` : words || 'Not written yet';
}

function factsOf({ at, question: { type, template } }: QuestionEntry): string {
  return [
    questionTypeLabels[type as QuestionTypeName],
    template?.variables.length && 'randomised',
    at > 0 && `after ${counted(Math.round(at), 'second')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
