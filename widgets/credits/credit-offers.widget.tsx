import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { assessmentsUrl, sittingUrl } from '#shared/assessments/urls.ts';
import { creditsApi, type Offerable } from '#shared/credits/api.ts';
import { creditOffersWidget } from '#shared/credits/widgets.ts';
import { counted } from '#shared/kit/text.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { refresh, useAction, useCall } from '../runtime/queries.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Card, EmptyState, Row } from '../ui/surfaces.tsx';

export const widget = defineWidget(creditOffersWidget, CreditOffers);

function CreditOffers({ sittings: first }: { sittings: Offerable[] }): ReactNode {
  const { data: sittings = first } = useCall(creditsApi.offerable, {}, first);
  const offering = useAction(
    (change: { id: number; isOffered: boolean }) => call(creditsApi.setOffered, change),
    () => refresh(creditsApi.offerable),
  );
  if (sittings.length === 0)
    return (
      <EmptyState
        icon={Award}
        title="No sitting can be offered yet"
        text="Schedule a paper that has an internal standard and gives a grade."
      >
        <LinkButton href={assessmentsUrl}>Go to assessments</LinkButton>
      </EmptyState>
    );
  return (
    <Card title="Sittings of internals">
      <ul className="rows wrapping">
        {sittings.map(({ id, title, classroomName, standard, credits, isOffered, enrolled }) => {
          const entries =
            isOffered &&
            (enrolled.length > 0
              ? `enrolled: ${enrolled.join(', ')}`
              : 'offered, and nobody has enrolled yet');
          const action = isOffered ? 'Stop offering' : 'Offer for credits';
          return (
            <Row
              key={id}
              title={title}
              url={sittingUrl(id)}
              detail={[classroomName, standard, counted(credits, 'credit'), entries]
                .filter(Boolean)
                .join(' · ')}
            >
              {enrolled.length === 0 && (
                <Button
                  size="sm"
                  variant={isOffered ? 'white' : 'primary'}
                  aria-label={`${action}: ${title}, ${classroomName}`}
                  onClick={() => offering.mutate({ id, isOffered: !isOffered })}
                >
                  {action}
                </Button>
              )}
            </Row>
          );
        })}
      </ul>
    </Card>
  );
}
