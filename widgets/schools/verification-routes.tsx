import type { ReactNode } from 'react';
import { imageTypes } from '#shared/kit/uploads.ts';
import { type Standing, verificationApi as api } from '#shared/schools/verification-api.ts';
import { call, type Transfer } from '../runtime/api.ts';
import { useAction } from '../runtime/queries.ts';
import { Uploader } from '../runtime/uploader.tsx';
import { Button } from '../ui/button.tsx';
import { Notice, Row } from '../ui/surfaces.tsx';

interface Props {
  standing: Standing;
  onChange: (standing: Standing) => void;
  onEdit: () => void;
}

/** The ways in that are open to a teacher who is waiting. */
export function VerificationRoutes({ standing, onChange, onEdit }: Props): ReactNode {
  const { hasAdmin, staffDomains, registrationNumber, hasPhoto } = standing;
  const deleting = useAction(() => call(api.deletePhoto, {}), onChange);
  const destination = {
    name: 'verification',
    accepted: imageTypes,
    send: async (file: File, transfer: Transfer) => onChange(await call(api.addPhoto, { file }, transfer)),
  };
  return (
    <>
      {(hasAdmin || staffDomains.length > 0) && <p className="muted">Any one of these verifies you.</p>}
      <ul className="rows wrapping">
        {hasAdmin && (
          <Row
            title="Your school’s admin approves you"
            detail="We have told them. You need do nothing more."
          />
        )}
        {staffDomains.length > 0 && (
          <Row
            title="You confirm your school email"
            detail={`One that ends in @${staffDomains.join(' or @')}. Then come back here.`}
          >
            <a href="/account">Your emails</a>
          </Row>
        )}
        <Row
          title="Our staff check your registration"
          detail={
            registrationNumber
              ? `Number ${registrationNumber}, with a photo of your practising certificate or school ID.`
              : 'This needs your registration number, and then a photo.'
          }
        >
          <Button variant="white" size="sm" onClick={onEdit}>
            {registrationNumber ? 'Change details' : 'Add your number'}
          </Button>
        </Row>
      </ul>
      {registrationNumber && (
        <Uploader
          label="Choose a photo, or drop it here"
          hint="Only our staff see it, and it is deleted after the decision."
          destination={destination}
          room={hasPhoto ? 0 : 1}
        />
      )}
      {hasPhoto && (
        <Notice tone="success">
          <div className="spread">
            Our staff have your photo. It is deleted after the decision.
            <Button variant="white" size="sm" isBusy={deleting.isPending} onClick={() => deleting.mutate()}>
              Delete it now
            </Button>
          </div>
        </Notice>
      )}
    </>
  );
}
