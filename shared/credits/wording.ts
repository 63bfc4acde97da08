import { counted } from '#shared/kit/text.ts';

/** Says where the credits went that a student has earned but cannot see in the 60. */
export function standInNote(standInCredits: number): string {
  return standInCredits > 0
    ? `${counted(standInCredits, 'more counts', 'more count')} towards literacy or numeracy instead.`
    : '';
}
