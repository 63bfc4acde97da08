import * as z from 'zod/mini';

export const seatInfo = z.object({
  /** `not-needed` on a site with no timer. */
  source: z.enum(['plan', 'licence', 'none', 'not-needed']),
  totalSeats: z.int(),
  assignedSeats: z.int(),
  availableSeats: z.int(),
});

export type SeatInfo = z.output<typeof seatInfo>;

export interface SeatClaim {
  memberId: number;
  isChosen: boolean;
  isSeated: boolean;
  /** By other access, so that they need no seat. */
  isCovered: boolean;
}

/** The teacher's choice comes first, then those already seated, and then the earliest. */
export function chooseSeated(claims: SeatClaim[], seats: number): SeatClaim[] {
  const rank = ({ isChosen, isSeated }: SeatClaim): number => 2 * Number(isChosen) + Number(isSeated);
  return claims
    .filter(({ isCovered }) => !isCovered)
    .sort((first, second) => rank(second) - rank(first))
    .slice(0, seats);
}
