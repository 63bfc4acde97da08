import * as z from 'zod/mini';

export const seatInfo = z.object({
  /** `not-needed` on a site with no timer. */
  source: z.enum(['plan', 'licence', 'none', 'not-needed']),
  totalSeats: z.int(),
  assignedSeats: z.int(),
  availableSeats: z.int(),
});

export type SeatInfo = z.output<typeof seatInfo>;
