import { useRef, useState } from 'react';
import { type OpenScript, type SavedAnswer, sitApi } from '#shared/assessments/sit-api.ts';
import { Refusal } from '#shared/kit/errors.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { call, failureMessage, fieldErrors } from '../../runtime/api.ts';
import { keep, type Kept, sendReliably } from '../../runtime/outbox.ts';
import type { Working } from './working.ts';

export interface LiveAnswer extends Working {
  /** The latest version that this tab has seen. */
  version: number;
  /** This tab's latest change, until the server confirms it. */
  unconfirmed?: number;
  /** What another tab saved, when this tab's change was refused for it. */
  theirs?: SavedAnswer;
  problem?: string;
}

export interface Answers {
  answers: LiveAnswer[];
  change: (position: number, answer: Fields | null) => void;
  flag: (position: number, isFlagged: boolean) => void;
  /** Sends every change that was waiting for the typing to pause. */
  sendNow: () => void;
  /** Takes in what was saved elsewhere, where this tab has no change of its own. */
  catchUp: (versions: number[]) => void;
  settle: (position: number, keepsOwn: boolean) => void;
}

const typingPause = 700;

/** Each change is in this device's outbox at once, and is sent when the typing pauses. */
export function useAnswers({ id, saved }: OpenScript): Answers {
  const [answers, setAnswers] = useState<LiveAnswer[]>(saved);
  const [writer] = useState(() => crypto.getRandomValues(new Uint32Array(2)).join('-'));
  const latest = useRef(answers);
  const outgoing = useRef({
    sequence: 0,
    timer: 0,
    held: new Map<number, [sequence: number, kept: Kept<{ version: number }>]>(),
  });

  function update(position: number, changes: (answer: LiveAnswer) => Partial<LiveAnswer>): void {
    latest.current = latest.current.map((answer, index) =>
      index === position ? { ...answer, ...changes(answer) } : answer,
    );
    setAnswers(latest.current);
  }

  function change(position: number, answer: Fields | null): void {
    const { held } = outgoing.current;
    const [sequence, older] = [++outgoing.current.sequence, held.get(position)];
    held.set(position, [
      sequence,
      keep(sitApi.save, {
        id,
        position,
        answer,
        writer,
        sequence,
        version: latest.current[position]?.version ?? 0,
      }),
    ]);
    older?.[1].discard();
    update(position, () => ({ answer, unconfirmed: sequence, problem: undefined }));
    clearTimeout(outgoing.current.timer);
    outgoing.current.timer = window.setTimeout(sendNow, typingPause);
  }

  function sendNow(): void {
    for (const [position, [sequence, kept]] of outgoing.current.held) {
      kept.send().then(
        ({ version }) =>
          update(position, ({ unconfirmed }) => ({
            version,
            unconfirmed: unconfirmed === sequence ? undefined : unconfirmed,
          })),
        (error: unknown) => refused(position, error),
      );
    }
    outgoing.current.held.clear();
  }

  async function refused(position: number, error: unknown): Promise<void> {
    const isStale = error instanceof Refusal && error.status === 409;
    const theirs = isStale ? (await reread())[position] : undefined;
    update(position, () =>
      theirs ? { theirs } : { problem: fieldErrors(error).answer ?? failureMessage(error) },
    );
  }

  async function catchUp(versions: number[]): Promise<void> {
    const isBehind = (position: number, version = 0): boolean =>
      !latest.current[position]?.unconfirmed && version > (latest.current[position]?.version ?? 0);
    if (!versions.some((version, position) => isBehind(position, version))) return;
    for (const [position, theirs] of (await reread()).entries())
      if (isBehind(position, theirs.version)) adopt(position, theirs);
  }

  function adopt(position: number, theirs: SavedAnswer): void {
    update(position, () => ({
      ...theirs,
      edition: theirs.version,
      theirs: undefined,
      unconfirmed: undefined,
    }));
  }

  function settle(position: number, keepsOwn: boolean): void {
    const { theirs, answer = null } = latest.current[position] ?? {};
    if (!theirs) return;
    if (!keepsOwn) return adopt(position, theirs);
    update(position, () => ({ version: theirs.version, theirs: undefined }));
    change(position, answer);
  }

  function flag(position: number, isFlagged: boolean): void {
    update(position, () => ({ isFlagged }));
    // A flag is only a reminder, so one that is refused is not worth the student's attention.
    sendReliably(sitApi.flag, { id, position, isFlagged }).catch(() => {});
  }

  function reread(): Promise<SavedAnswer[]> {
    return call(sitApi.script, { id }).then(
      (script) => script.saved,
      () => [],
    );
  }

  return { answers, change, flag, sendNow, settle, catchUp: (versions) => void catchUp(versions) };
}
