import { type ReactNode, useState } from 'react';
import { papersApi, type QuestionCard } from '#shared/assessments/papers-api.ts';
import type { StandardChoices } from '#shared/assessments/widgets.ts';
import { unique } from '#shared/kit/lists.ts';
import { counted } from '#shared/kit/text.ts';
import { useCall } from '../../runtime/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { FieldRow, SelectField } from '../../ui/field.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/surfaces.tsx';
import { QuestionSummary } from './question-summary.tsx';

interface BankDialogProps {
  standards: StandardChoices;
  standardId: number | null;
  usedIds: number[];
  onToggle: (card: QuestionCard) => void;
  onClose: () => void;
}

export function BankDialog({
  standards,
  standardId: paperStandardId,
  usedIds,
  onToggle,
  onClose,
}: BankDialogProps): ReactNode {
  const taught = standards.filter(({ skills }) => skills.length > 0);
  const [standardId, setStandardId] = useState(
    (taught.find(({ id }) => id === paperStandardId) ?? taught[0])?.id,
  );
  const [askedTopic, setTopic] = useState('');
  const query = useCall(papersApi.bank, { standardId });
  const topics = unique(query.data?.questions.flatMap((card) => card.topic ?? []) ?? []);
  const topic = topics.includes(askedTopic) ? askedTopic : (topics[0] ?? null);
  return (
    <Dialog title="Add questions" shape="wide" onClose={onClose}>
      <FieldRow>
        <SelectField
          label="From"
          name="source"
          value={String(standardId ?? '')}
          onChange={(id) => setStandardId(Number(id) || undefined)}
        >
          {taught.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
          <option value="">My own questions</option>
        </SelectField>
        {topic && (
          <SelectField label="Skill" name="topic" value={topic} onChange={setTopic}>
            {topics.map((title) => (
              <option key={title}>{title}</option>
            ))}
          </SelectField>
        )}
      </FieldRow>
      <Loaded query={query} what="the questions">
        {({ questions, withheld }) => (
          <>
            {withheld > 0 && (
              <Notice>{`Verified teachers can also use ${counted(withheld, 'secure question')}, which students cannot practise.`}</Notice>
            )}
            {questions.length === 0 && (
              <p className="muted">Questions that you write are kept here, for any paper.</p>
            )}
            <ul className="rows">
              {questions
                .filter((card) => card.topic === topic)
                .map((card) => (
                  <li key={card.revisionId}>
                    <QuestionSummary {...card} />
                    <Button
                      variant={usedIds.includes(card.revisionId) ? 'primary' : 'white'}
                      size="sm"
                      onClick={() => onToggle(card)}
                    >
                      {usedIds.includes(card.revisionId) ? 'Added' : 'Add'}
                    </Button>
                  </li>
                ))}
            </ul>
          </>
        )}
      </Loaded>
      <DialogActions>
        <Button onClick={onClose}>{`Done (${counted(usedIds.length, 'question')})`}</Button>
      </DialogActions>
    </Dialog>
  );
}
