import type { ReactNode } from 'react';
import { markingApi } from '#shared/assessments/marking-api.ts';
import { type MarkingTab, markingUrl, sittingUrl } from '#shared/assessments/urls.ts';
import { markingWidget } from '#shared/assessments/widgets.ts';
import { shuffled } from '#shared/kit/random.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useDraft } from '../runtime/drafts.ts';
import { useCall } from '../runtime/queries.ts';
import { goWithinPage, useQueryValue, useReturnToTab, useSettledAddress } from '../runtime/use-address.ts';
import { finishAutosaves } from '../runtime/use-autosave.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Checkbox } from '../ui/choices.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { HidesNames } from './annotations/hidden-names.ts';
import { Analysis } from './marking/analysis.tsx';
import { BankDialog } from './marking/bank-dialog.tsx';
import { ByQuestion } from './marking/by-question.tsx';
import { ByStudent } from './marking/by-student.tsx';
import { CheckMarking } from './marking/check-marking.tsx';
import { PaperMarks } from './marking/paper-marks.tsx';
import { ReleaseDialog, Results } from './marking/results.tsx';
import { Shortcuts } from './marking/shortcuts.tsx';
import { type MarkingProps, marksChanged } from './marking/use-marking.ts';
import { sittingTitle } from './sitting-rows.tsx';

export const widget = defineWidget(markingWidget, MarkingPage);

const tabLabels: Record<MarkingTab, string> = {
  questions: 'By question',
  students: 'By student',
  results: 'Results',
  analysis: 'Questions and keys',
  check: 'Check marking',
  paper: 'Marks from paper',
};

function MarkingPage({ overview: firstData }: PropsOf<typeof markingWidget>): ReactNode {
  const overview = useCall(markingApi.overview, { id: firstData.id }, firstData).data ?? firstData;
  const { id, classroomName, scripts, canEdit } = overview;
  const [hidesNames, setHidesNames] = useDraft('hides-names', false);
  const dialog = useOpened<'release' | 'bank'>();
  const [asked] = useQueryValue('tab');
  const tabs = (Object.keys(tabLabels) as MarkingTab[]).filter((name) => canEdit || name !== 'paper');
  const tab = tabs.find((name) => name === asked) ?? usualTab(firstData);
  const show = (name: MarkingTab): void => (goWithinPage(markingUrl(id, name)), marksChanged());
  const count = (wanted: string): number => scripts.filter(({ state }) => state === wanted).length;
  // Numbering in the class's order would give the names away.
  const anonymousOrder = shuffled(
    scripts.map(({ responseId }) => responseId).sort((one, other) => one - other),
    id,
  );
  const nameOf = (responseId: number): string =>
    hidesNames
      ? `Student ${anonymousOrder.indexOf(responseId) + 1}`
      : (scripts.find((script) => script.responseId === responseId)?.name ?? '');
  const order = hidesNames ? anonymousOrder : scripts.map(({ responseId }) => responseId);
  const inOrder: MarkingProps['inOrder'] = (one, other) =>
    order.indexOf(one.responseId) - order.indexOf(other.responseId);
  const props = { overview, nameOf, inOrder };
  const counts = Object.entries({ 'to-mark': 'to mark', marked: 'ready to release', released: 'released' })
    .filter(([state]) => count(state) > 0)
    .map(([state, words]) => `${count(state)} ${words}`);
  useReturnToTab(marksChanged);
  useSettledAddress('tab', tab);

  return (
    <div className="stack">
      <div className="page-heading">
        <div>
          <h1>{sittingTitle(overview)}</h1>
          <p className="muted small">{[classroomName, ...counts].join(' · ')}</p>
        </div>
        <div className="cluster">
          <Checkbox label="Hide names" name="hidesNames" value={hidesNames} onChange={setHidesNames} />
          <LinkButton variant="white" href={sittingUrl(id)}>
            The sitting
          </LinkButton>
          {canEdit && count('released') < scripts.length && (
            <Button
              disabled={count('marked') === 0}
              onClick={() => void finishAutosaves().then(() => dialog.open('release'))}
            >
              Release results
            </Button>
          )}
        </div>
      </div>
      <Tabs
        label="Marking"
        tabs={tabs.map((name) => ({ name, label: tabLabels[name], url: markingUrl(id, name) }))}
        current={tab}
        onChoose={show}
      />
      {canEdit && (tab === 'questions' || tab === 'students') && (
        <div className="spread">
          <Shortcuts />
          <Button variant="link" size="sm" onClick={() => dialog.open('bank')}>
            Comment bank
          </Button>
        </div>
      )}
      <HidesNames value={hidesNames}>
        {tab === 'questions' && <ByQuestion {...props} onFinish={() => show('results')} />}
        {tab === 'students' && <ByStudent {...props} onFinish={() => show('results')} />}
        {tab === 'results' && <Results {...props} />}
        {tab === 'analysis' && <Analysis overview={overview} />}
        {tab === 'check' && <CheckMarking {...props} />}
      </HidesNames>
      {tab === 'paper' && <PaperMarks overview={overview} />}
      {dialog.value === 'release' && <ReleaseDialog overview={overview} onClose={dialog.close} />}
      {dialog.value === 'bank' && <BankDialog onClose={dialog.close} />}
    </div>
  );
}

function usualTab({
  scripts,
  isOnPaper,
  marking,
  canEdit,
}: PropsOf<typeof markingWidget>['overview']): MarkingTab {
  if (isOnPaper && canEdit && scripts.every(({ state }) => state !== 'released')) return 'paper';
  if (scripts.every(({ state }) => state !== 'to-mark')) return 'results';
  return marking === 'holistic' || scripts.some(({ lateChanges }) => lateChanges > 0)
    ? 'students'
    : 'questions';
}
