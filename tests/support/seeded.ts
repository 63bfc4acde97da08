/** How a property test runs: quickly and always the same, or with FUZZ set, that many times longer from a new seed. */
export function seeded(seed, numRuns = 100) {
  const times = Number(process.env.FUZZ ?? 0);
  return times > 0 ? { numRuns: numRuns * times } : { seed, numRuns };
}
