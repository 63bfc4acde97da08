export function minutesIn(activities: { minutes: number }[]): number {
  return activities.reduce((sum, { minutes }) => sum + minutes, 0);
}
