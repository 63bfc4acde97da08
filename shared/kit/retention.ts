/** The jobs that delete, and the privacy page that says so, both read these. */
export const keptDays = {
  mail: 30,
  notifications: 90,
  supportMessages: 365,
  audit: 730,
  events: 730,
} as const;
