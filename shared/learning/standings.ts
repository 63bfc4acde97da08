/** A sub-skill that has been tried and is not secure, with the named mistakes among its last five first tries. */
export type Gap = [subSkillId: number, unsecuredTries: number, misconceptions: string[]];

/** Where one member stands in a standard's sub-skills. Times are in milliseconds. */
export interface SkillStandings {
  memberId: number;
  secure: number[];
  gaps: Gap[];
  lastTriedAt: number;
}

export interface MasteryChange {
  memberId: number;
  subSkillId: number;
  isSecure: boolean;
  changedAt: number;
}
