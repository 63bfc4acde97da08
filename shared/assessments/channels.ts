/** A teacher listens with the sitting's id, and a student with their response's. */
export const watchingChannel = 'watching';
export const sittingChannel = 'sitting';
