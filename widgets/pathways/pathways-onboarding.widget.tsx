import { type ReactNode, useState } from 'react';
import { creditsUrl } from '#shared/credits/urls.ts';
import { type CareerProfile, pathwaysApi, type PathwayView } from '#shared/pathways/api.ts';
import { fitsFor, interestsIn, scoring } from '#shared/pathways/fit.ts';
import { pathwaysWidget } from '#shared/pathways/widgets.ts';
import { ConfirmButton } from '../runtime/confirm-call.tsx';
import { defineWidget } from '../runtime/define-widget.tsx';
import { refresh, useCall } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { CareerForm } from './career-form.tsx';
import { AreaCard, Standing } from './pathway-view.tsx';
import { SharingChoices } from './sharing.tsx';

export const widget = defineWidget(pathwaysWidget, function Pathways({ pathway: first, sharing }) {
  const { data: pathway = first, refetch } = useCall(pathwaysApi.pathway, {}, first);
  const [isEditing, setEditing] = useState(false);

  async function showAreas(): Promise<void> {
    await refetch();
    setEditing(false);
    toast('Career profile saved');
    scrollTo(0, 0);
  }

  return (
    <div className="stack">
      {pathway.profile && !isEditing ? (
        <Areas profile={pathway.profile} view={pathway.view} onEdit={() => setEditing(true)} />
      ) : (
        <CareerForm
          pathway={pathway}
          isCounted={sharing !== null}
          onSaved={() => void showAreas()}
          onCancel={() => setEditing(false)}
        />
      )}
      {sharing && <SharingChoices first={sharing} />}
    </div>
  );
});

function Areas({
  profile,
  view,
  onEdit,
}: {
  profile: CareerProfile;
  view: PathwayView;
  onEdit: () => void;
}): ReactNode {
  const best = interestsIn(profile.answers).length;
  const cards = fitsFor(profile.answers).flatMap((fit) =>
    view.areas
      .filter(({ area }) => area === fit.area)
      .map((area) => <AreaCard key={fit.area} view={area} rankScore={view.rankScore} fit={fit} />),
  );
  return (
    <>
      <div className="columns wide">
        <Card title="Your career profile">
          <dl className="facts">
            <dt>Career in mind</dt>
            <dd>{profile.career || 'Not sure yet'}</dd>
            <dt>Subjects you enjoy</dt>
            <dd>{profile.subjects.join(', ') || 'None chosen'}</dd>
            <dt>Region</dt>
            <dd>{profile.region ?? 'Not given'}</dd>
          </dl>
          <div className="cluster">
            <Button variant="white" onClick={onEdit}>
              Change my answers
            </Button>
            <ConfirmButton
              title="Erase your career profile?"
              action="Erase"
              look={{ variant: 'link' }}
              endpoint={pathwaysApi.eraseProfile}
              input={{}}
              onDone={() => refresh(pathwaysApi.pathway)}
            >
              Your profile and quiz answers go. Your results and saved scholarships stay.
            </ConfirmButton>
          </div>
        </Card>
        <Standing view={view} action={<a href={creditsUrl}>Update my results</a>} />
      </div>
      <div>
        <h2 className="section-title">Study areas that fit you best</h2>
        <p className="muted">{`${scoring} It is a place to start, not a test of what you can do.`}</p>
      </div>
      {best === 0 ? (
        <p>No area stands out yet. Have a look through them all.</p>
      ) : (
        <div className="columns wide">{cards.slice(0, best)}</div>
      )}
      <details className="disclosure" open={best === 0}>
        <summary>The other study areas</summary>
        <div className="columns">{cards.slice(best)}</div>
      </details>
    </>
  );
}
