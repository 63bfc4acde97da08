import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { styled } from 'styled-components';
import { longestMessage, tutorApi } from '#shared/tutor/api.ts';
import { useAction } from '../runtime/queries.ts';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Prose } from '../ui/html.tsx';
import { useFocusOnArrival } from '../ui/use-focus.ts';
import { Ask } from './conversation.tsx';
import type { HelpProps } from './help.tsx';
import { Support } from './support.tsx';

export function HintsAndNotes({
  runId,
  question,
  revealHint,
  reason,
}: HelpProps & { reason: string }): ReactNode {
  const hinting = useAction(async () => revealHint?.());
  const search = useForm(tutorApi.passages, { id: runId, position: question.position, words: '' });
  const opening = useFocusOnArrival<HTMLParagraphElement>();
  const matchQuestion = useEffectEvent(() => search.submit());
  useEffect(() => matchQuestion(), []);
  const { needsSupport, passages } = search.answer ?? {};
  return (
    <>
      <p ref={opening} className="muted small" tabIndex={-1}>
        {`${reason} Here are the question’s hints and the matching parts of the notes.`}
      </p>
      {question.hintsHtml.map((html, index) => (
        <Passage key={index}>
          <h3>{`Hint ${index + 1}`}</h3>
          <Prose html={html} />
        </Passage>
      ))}
      {question.hintsLeft > 0 && (
        <Button variant="white" isBusy={hinting.isPending} onClick={() => hinting.mutate()}>
          Reveal the next hint
        </Button>
      )}
      <Form state={search}>
        <Ask>
          <input
            className="control"
            type="search"
            aria-label="Search this skill’s notes"
            placeholder="Search this skill’s notes"
            autoComplete="off"
            maxLength={longestMessage}
            value={search.values.words}
            onChange={(event) => search.change({ words: event.target.value })}
          />
          <Button type="submit" variant="white" isBusy={search.isSending}>
            Find
          </Button>
        </Ask>
      </Form>
      <div className="stack announcements" aria-live="polite">
        {needsSupport && <Support />}
        {!needsSupport && passages?.length === 0 && (
          <p className="muted">Nothing in this skill’s notes matches.</p>
        )}
        {passages?.map(({ title, html, url }) => (
          <Passage key={html}>
            <h3>
              From <a href={url}>{title}</a>
            </h3>
            <Prose html={html} />
          </Passage>
        ))}
      </div>
    </>
  );
}

const Passage = styled.div`
  padding-top: 12px;
  border-top: 1px solid var(--divider);

  h3 {
    margin-bottom: 6px;
    color: var(--muted);
    font-size: var(--paragraph-sm);
  }

  .prose {
    font-size: 15px;
  }
`;
