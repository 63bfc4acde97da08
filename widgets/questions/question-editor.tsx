import type { ComponentType, ReactNode } from 'react';
import { styled } from 'styled-components';
import { draftLimits, type QuestionDraft, questionTypeLabels } from '#shared/questions/draft.ts';
import type { QuestionTypeName } from '#shared/questions/registry.ts';
import { TextAreaField } from '../ui/field.tsx';
import { OptionsField } from './editing/fields.tsx';
import { Editing, type FormProps } from './editing/form-props.ts';
import { TextList } from './editing/item-list.tsx';
import { Fold } from './editing/layout.tsx';
import { Preview } from './editing/preview.tsx';
import { RandomNumbers } from './editing/random-numbers.tsx';
import { useTypeSwitch } from './editing/use-type-switch.ts';
import { namesIn } from './editing/variable.tsx';
import { GapsForm } from './gaps/form.tsx';
import { PartsForm } from './parts/form.tsx';
import { simpleForms } from './simple-forms.ts';
import { TableForm } from './table/form.tsx';

const forms: Record<QuestionTypeName, ComponentType<FormProps>> = {
  ...simpleForms,
  gaps: GapsForm,
  table: TableForm,
  parts: PartsForm,
};

interface QuestionEditorProps {
  value: QuestionDraft;
  onChange: (draft: QuestionDraft) => void;
  /** For a question that has been answered: only its key and solution can change. */
  keyOnly?: boolean;
  /** Otherwise it is for a paper. */
  isForPractice?: boolean;
}

/** The fields of a question beside its live preview. It goes inside its owner's form, which saves it. */
export function QuestionEditor({
  value: draft,
  onChange,
  keyOnly = false,
  isForPractice = false,
}: QuestionEditorProps): ReactNode {
  const change = (changes: Partial<QuestionDraft>): void => onChange({ ...draft, ...changes });
  const switched = useTypeSwitch(draft);
  const Form = forms[draft.type as QuestionTypeName];
  return (
    <Frame>
      <Columns>
        <div className="stack">
          {keyOnly ? (
            <p className="muted">
              Students have seen this question, so only its marking and solution can change.
            </p>
          ) : (
            <>
              <OptionsField
                label="Type of question"
                name="type"
                options={questionTypeLabels}
                value={draft.type}
                onChange={(type) => change(switched(type))}
              />
              <TextAreaField
                label="Question"
                hint="Put maths between dollar signs, like $x^2$ or $\frac{1}{2}$. Write money as \$5, and bold as **bold**."
                name="stem"
                rows={3}
                value={draft.stem}
                onChange={(stem) => change({ stem })}
              />
            </>
          )}
          <Editing value={{ keyOnly, variables: draft.template?.variables.flatMap(namesIn) ?? [] }}>
            <Form value={draft} onChange={({ prompt, key }) => change({ prompt, key })} />
          </Editing>
          <TextAreaField
            label={'guide' in draft.key ? 'Model answer' : 'Worked solution'}
            hint={`Optional. Students see it ${isForPractice ? 'once they have answered' : 'with their marks'}.`}
            name="solution"
            rows={3}
            value={draft.solution}
            onChange={(solution) => change({ solution })}
          />
          {!keyOnly && (
            <>
              <Fold title="Hints" count={draft.hints.length} startsOpen={isForPractice}>
                <p className="muted small">
                  Shown one at a time in practice, and never during an assessment.
                </p>
                <TextList
                  noun="hint"
                  most={draftLimits.hints}
                  value={draft.hints}
                  onChange={(hints) => change({ hints })}
                />
              </Fold>
              <RandomNumbers value={draft.template} onChange={(template) => change({ template })} />
            </>
          )}
        </div>
        <Preview draft={draft} />
      </Columns>
    </Frame>
  );
}

const Frame = styled.div`
  container-type: inline-size;
`;

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 24px;
  align-items: start;

  @container (width >= 760px) {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;
